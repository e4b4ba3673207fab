_target_: maskproof.runner.pipeline.InlineRuntime
