from skillgraph.cli import main

raise SystemExit(main())
