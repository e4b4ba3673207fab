# rcds/swiss_rulings, or with data.path a local file of its shape.
_target_: maskproof.data.upstream.SwissRulings
name: swiss-rulings
public: false
path: null
court: CH_BGer
year: 2019
