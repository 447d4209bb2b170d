# `=` takes a value, `...` can be repeated, and `!` is required.
destiny-rules: --version
destiny-rules audit: ARGUMENT...
destiny-rules build: --out= --pages --playground
destiny-rules check: ARGUMENT...
destiny-rules engine: --schema
destiny-rules explain: ARGUMENT...! --edition=
destiny-rules export: ARGUMENT... --edition=... --part=... --card=... --out= --jobs= -j= --schema
destiny-rules new: ''
destiny-rules new card: ARGUMENT...!
destiny-rules new clarification: ARGUMENT...! --source= --title=
destiny-rules serve: --port= --playground
destiny-rules simulate: --games= --seed= --jobs= -j= --no-invariants --replay --json
destiny-rules test: ARGUMENT... --edition=... --part=... --card=... --engine= --timeout= --jobs= -j= --verbose -v --known-failures= --write-known-failures= --json= --junit= --html= --badge=
