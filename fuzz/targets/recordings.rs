#![no_main]

vrflow_fuzz::json_target!(recordings);
