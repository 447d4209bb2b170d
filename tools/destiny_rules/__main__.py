from destiny_rules.cli import main

main(prog_name="destiny-rules")
