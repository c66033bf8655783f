#include "support/install.hpp"

#include "support/command.hpp"
#include "support/paths.hpp"

namespace support {

void install(const std::string& component, const std::filesystem::path& prefix) {
    mustRun({"cmake", "--install", buildRoot(), "--component", component, "--prefix", prefix});
}

} // namespace support
