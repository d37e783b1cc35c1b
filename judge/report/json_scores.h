// The fields of a JSON report that have to do with scores, in both directions.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "model/result.h"

namespace judge {

void write_score(const RunResult& run, nlohmann::ordered_json& object);
void read_score(const nlohmann::json& object, RunResult& run);

void write_credit(const Credit& credit, nlohmann::ordered_json& object);
Credit read_credit(const nlohmann::json& object);

}  // namespace judge
