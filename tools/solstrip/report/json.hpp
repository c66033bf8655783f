#pragma once

#include "report/report.hpp"

#include <nlohmann/json.hpp>

namespace solstrip {

/// The parts of the JSON report, for the formats that are JSON too.
using Object = nlohmann::ordered_json;

/// Adds `file`, `line` and perhaps `column`, if there is a place.
Object placed(Object object, const Position& position, bool withColumn);
Object notesJson(const std::vector<Note>& notes, Positions& positions);
Object reportJson(const Facts& facts, const Plan& plan, Positions& positions, std::string_view profile);

/// With a final line break. A negative `indent` gives one line.
std::string dump(const Object& report, int indent = 1);

} // namespace solstrip
