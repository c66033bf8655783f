#pragma once

#include "project/file_api.hpp"
#include "project/load.hpp"
#include "project/wiring.hpp"

namespace solstrip {

/// The targets that the request asks for, with what they link. Each that no other of them links is a program.
Project selectTargets(const CodeModel& model, std::vector<Wiring> wirings, const ProjectRequest& request);

} // namespace solstrip
