id: grant
version: 1.1.0
title: Grant report
description: Matches evidence to a funder's requirements, and says what must be closed before the report can go in.
words: {option: requirement, options: requirements, decision: submission}

attributes:
  - {id: ref, label: Reference, type: text, of: requirement, aliases: [id, requirement id, req id, "no", number, code]}
  - id: kinds
    label: Evidence required
    type: list
    of: requirement
    aliases: [kind, required kinds, required kind, required evidence, evidence, evidence kind, evidence kinds, evidence type,
              evidence types, required evidence kinds, required documents]
  - {id: tags, label: Tags, type: list, of: requirement, aliases: [tag, keywords, evidence tags]}
  - {id: metric, label: Metric, type: text, of: requirement, aliases: [indicator, measure, metric key, metric name]}
  - {id: comparison, label: Comparison, type: text, of: requirement, headline: true, aliases: [comparator, operator, test, direction]}
  - {id: target, label: Target, type: number, of: requirement, headline: true, aliases: [target value, goal, threshold, kpi target, benchmark]}
  - {id: target_upper, label: Top of the range, type: number, of: requirement, headline: true}
  - {id: target_date, label: Target date, type: date, of: requirement, headline: true}
  - {id: result, label: Result, type: number, of: requirement, headline: true}
  - {id: combine, label: Figures are combined by, type: enum, choices: [latest, sum], of: requirement, aliases: [aggregate]}
  - {id: deadline, label: Deadline, type: date, of: requirement, headline: true, aliases: [due, due date, due by]}
  - {id: exception, label: Exception agreed with the funder, type: text, of: requirement, term: true}

  - {id: status, label: Status, type: enum, order: [missing, review, ready], of: requirement}
  - {id: matched, label: Evidence matched, type: list, of: requirement, headline: true}
  - {id: severity, label: Severity, type: enum, order: [medium, high, critical], of: requirement, keyed: true}
  - {id: question, label: Question, type: text, of: requirement, keyed: true}
  - {id: next_action, label: Next action, type: text, of: requirement, keyed: true}

  - {id: records, label: Evidence records, type: table, of: case, keyed: true}
  - {id: verified, label: Record verified, type: boolean, of: case, keyed: true, term: true}
  - {id: seen, label: File seen elsewhere, type: boolean, of: case, keyed: true, term: true}

bases:
  - {id: evidence, label: Every requirement proved}

checklist:
  status: status
  severity: severity
  question: question
  action: next_action
  records: records
  verified: verified
  matched: matched

documents:
  - {id: records, label: Register of evidence, reader: evidence_records, by_sheet: true}
  - {id: agreement, label: Grant agreement, reader: agreement}
  - id: requirements
    label: Table of requirements
    reader: table
    by_sheet: true
    params:
      names: [title, description, obligation, deliverable]
      needs: [kinds, target, deadline, tags, metric]
      unique: [ref]
      tell_apart: [ref]
      signs: {target: comparison}
keeps_other_files: true

obligations:
  - id: ids
    question: Does every requirement and record have an id of its own?
    per: case
    check: distinct_records
    reads: [records, ref]

  - id: proof
    question: Does the evidence prove the requirement?
    per: requirement
    check: evidence_status
    reads: [as_of, sources, ref, kinds, tags, metric, comparison, target, upper: target_upper, target_date, combine, deadline,
            exception, records, verified, seen]
    writes: [status, matched, result, severity, question, action: next_action]
