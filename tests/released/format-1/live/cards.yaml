# yaml-language-server: $schema=cards.schema.json
format: 1
id: live
name: Live
source:
  file: cards.csv
  columns:
    name: Name
    count: Copies
    art: none
    text: Text
