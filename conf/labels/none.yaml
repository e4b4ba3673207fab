_target_: maskproof.data.relabel.LabelMap
types: {}
only: false
