#pragma once

#include "report/faults.hpp"
#include "verify/savings.hpp"

namespace solstrip {

/// What a page shows besides the facts and the plan.
struct Page {
    std::string project;
    std::string profile;
    std::vector<Fault> faults;
    std::optional<Savings> savings;
};

/// One page that needs no other file.
std::string formatHtml(const Facts& facts, const Plan& plan, Positions& positions, const Page& page);

} // namespace solstrip
