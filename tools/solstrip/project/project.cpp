#include "project/project.hpp"

#include <algorithm>

namespace solstrip {

bool Project::owns(const fs::path& file) const {
    return isWithinAny(file, folders);
}

void Project::addFolder(const fs::path& folder) {
    if (owns(folder)) return;
    std::erase_if(folders, [&](const fs::path& known) { return isWithin(known, folder); });
    folders.insert(std::ranges::upper_bound(folders, folder), folder);
}

} // namespace solstrip
