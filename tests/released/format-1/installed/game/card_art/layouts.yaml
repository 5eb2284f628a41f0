format: 1
layouts:
  default-back:
    background: '#000080'
    boxes: {}
    size:
    - 50
    - 70
  plain:
    background: '#000000'
    boxes: {}
    size:
    - 60
    - 40
  spot:
    background: '#ffffff'
    boxes: {}
    size:
    - 20
    - 20
  thing:
    background: '{{ tint }}'
    boxes: {}
    size:
    - 50
    - 70
