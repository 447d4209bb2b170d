"""Comparing an engine with the reference engine on positions that nobody wrote.

`trials.Trials(declared, seed).make(n)` deals a position (`dealing`), plays it at random (`plans`),
and gives the questions to put about it, each with the reference engine's reply.
`comparing.first_mismatch` puts them to an engine. `campaign.Campaign` takes each mismatch that is
not like an earlier one (`causes`), makes it small (`shrinking`), as steps (`restating`).
"""
