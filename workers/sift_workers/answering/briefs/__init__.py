"""Stock answers, for a question whose words make no exact reading. A classifier chooses one by the question's meaning."""
