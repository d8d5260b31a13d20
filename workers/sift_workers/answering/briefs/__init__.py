"""Stock answers for a question that has no exact reading. A classifier chooses one by the question's meaning."""
