_target_: maskproof.data.upstream.Tab
name: tab
public: true
split: test
