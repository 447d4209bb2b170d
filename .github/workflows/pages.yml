name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install --constraint requirements.txt .
      # A secret holds 48 kB, too little for the cards, so it holds the address of the file.
      - name: Fetch the printed text of the cards, if the publisher wants it shown
        run: |
          if [ -n "$CARD_TEXT_URL" ]; then
            curl --fail --silent --show-error --location --compressed --retry 3 --max-time 120 \
              --output card-text.json --url "$CARD_TEXT_URL"
            echo "CARD_TEXT=card-text.json" >> "$GITHUB_ENV"
          fi
        env:
          CARD_TEXT_URL: ${{ secrets.CARD_TEXT_URL }}
      - run: destiny-rules build --playground --out site ${CARD_TEXT:+--card-text "$CARD_TEXT"}
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
