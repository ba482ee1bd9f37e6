from opcoverage.cli import main

main()
