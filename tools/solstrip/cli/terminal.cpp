#include "cli/terminal.hpp"

#include "report/report.hpp"

#include <fmt/format.h>
#include <llvm/Support/Process.h>

namespace solstrip {

using llvm::sys::Process;

bool wantsColour(std::FILE* stream) {
    return Process::FileDescriptorHasColors(fileno(stream)) && Process::GetEnv("NO_COLOR").value_or("").empty();
}

void complain(Severity severity, std::string_view message) {
    fmt::print(stderr, "solstrip: {} {}\n", formatSeverity(severity, wantsColour(stderr)), message);
}

ScanOptions withProgress(ScanOptions options, const Project& project) {
    if (!Process::StandardErrIsDisplayed() || options.log) return options;
    options.progress = [total = project.sources.size()](std::size_t done, const Source& latest) {
        fmt::print(stderr, "\r\x1b[K");
        if (done < total) fmt::print(stderr, "[{}/{}] {:.60}", done, total, latest.file.filename().string());
    };
    return options;
}

} // namespace solstrip
