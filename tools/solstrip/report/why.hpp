#pragma once

#include "report/report.hpp"

namespace solstrip {

/// What a qualified name, a pattern, or else the last parts of a name stand for. Nothing is an Error.
std::vector<EntityId> findByName(const Facts& facts, const std::string& name);

std::string formatWhy(const Facts& facts, const Plan& plan, Positions& positions,
                      const std::vector<EntityId>& entities);
std::string formatWhyJson(const Facts& facts, const Plan& plan, Positions& positions,
                          const std::vector<EntityId>& entities);

} // namespace solstrip
