output_validator_args: [case_sensitive]
