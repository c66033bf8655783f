#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <llvm/Support/Process.h>

namespace solstrip {

using llvm::sys::Process;

bool wantsColour(std::FILE* stream) {
    return Process::FileDescriptorHasColors(fileno(stream)) && Process::GetEnv("NO_COLOR").value_or("").empty();
}

Facts scanWithProgress(const Project& project, const Rules& rules, unsigned jobs) {
    if (!Process::StandardErrIsDisplayed()) return scan(project, rules, {jobs, {}});
    constexpr std::string_view clearLine = "\r\x1b[K";
    const auto show = [&](std::size_t done, const Source& latest) {
        fmt::print(stderr, "{}[{}/{}] {:.60}", clearLine, done, project.sources.size(),
                   latest.file.filename().string());
    };
    fmt::print(stderr, "[0/{}]", project.sources.size());
    Facts facts = scan(project, rules, {jobs, show});
    fmt::print(stderr, "{}", clearLine);
    return facts;
}

} // namespace solstrip
