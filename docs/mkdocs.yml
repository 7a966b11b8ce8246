# docs/build_site.py adds the pages and their order.
site_name: Skillgraph
use_directory_urls: false
strict: true
validation:
  anchors: warn
  omitted_files: ignore
theme:
  name: material
  font: false  # so that a reader's browser asks no other site for anything
  features: [content.code.copy, navigation.footer, navigation.indexes, search.highlight]
extra_css: [site.css]
plugins:
  - search:
      lang: [en, zh]
      separator: '[\s\u200b\-,:!=\[\]()"`/]+|\.(?!\d)'
markdown_extensions:
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
