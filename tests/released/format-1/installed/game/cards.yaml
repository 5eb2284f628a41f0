format: 1
id: tiny
name: Tiny
piles:
  main:
    name: Main pile
kinds:
  thing:
    pile: main
    fields:
      tint: text
cards:
- id: c1
  kind: thing
  name: Card 1
  tint: '#034383'
  count: 2
- id: c2
  kind: thing
  name: Card 2
  tint: '#068606'
