name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/skillgraph/models
            ~/.cache/skillgraph/embeddings
          key: models-${{ hashFiles('src/skillgraph/models/embedded/weights.py', 'src/skillgraph/models/embedded/convert.py') }}
      - run: bash .ci/run
