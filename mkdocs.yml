# The pages and the navigation come from features/, through the plugin. See docs/site.md.
site_name: Destiny Rules
site_description: The rules, errata and rulings of Star Wars Destiny, each shown by a scenario that runs.
site_url: !ENV [SITE_URL, null]
repo_url: !ENV [REPO_URL, null]

theme:
  name: material
  custom_dir: docs/theme
  favicon: assets/logo.svg
  font: false

plugins:
  - destiny-rules

# Of Material's assets, the site uses only the main style sheet.
exclude_docs: |
  /theme/
  /*.yaml
  /assets/javascripts/
not_in_nav: /card/*/

validation:
  absolute_links: warn
  anchors: warn
  unrecognized_links: warn

markdown_extensions:
  - admonition
  - attr_list
  - tables
  - toc:
      permalink: "#"
      permalink_title: Link to this section
  - pymdownx.highlight
  - pymdownx.superfences
