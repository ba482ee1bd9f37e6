name: Scrape

on:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: scrape

jobs:
  scrape:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv && uv sync

      # A source that fails must not hold back the others' data.
      - id: scrape
        continue-on-error: true
        run: uv run coverage scrape --format markdown > "$RUNNER_TEMP/review.md"

      - name: Open or update the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cat "$RUNNER_TEMP/review.md" >> "$GITHUB_STEP_SUMMARY"
          git add data
          git diff --cached --quiet && exit 0
          git switch --force-create scrape
          git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
            commit --message "Scrape the vendors' sources"
          git push --force origin scrape
          head --bytes 60000 "$RUNNER_TEMP/review.md" > "$RUNNER_TEMP/body.md"
          if [ -n "$(gh pr list --head scrape --json number --jq '.[].number')" ]; then
            gh pr edit scrape --body-file "$RUNNER_TEMP/body.md"
          else
            gh pr create --head scrape --title "Scrape the vendors' sources" --body-file "$RUNNER_TEMP/body.md"
          fi

      - if: steps.scrape.outcome == 'failure'
        run: echo "A source failed; the summary says why." && exit 1
