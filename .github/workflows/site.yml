# Publishes the site on GitHub Pages. docs/site.md says how to start it.
name: Publish the site

on:
  workflow_dispatch:
    inputs:
      edition:
        description: The lessons hold the solutions. The homework does not.
        type: choice
        options: [homework, lessons]
        default: homework

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python start.py site -o site ${{ inputs.edition == 'homework' && '--homework' || '' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
