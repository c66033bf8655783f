#include "project/configure.hpp"

#include "io/error.hpp"
#include "io/process.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace solstrip {
namespace {

/// With its indented text and its call stack. All of the output, if it has no error in CMake's usual form.
std::string firstError(llvm::StringRef output) {
    std::string error;
    for (const llvm::StringRef line : llvm::split(output, '\n')) {
        const bool continues = line.empty() || line.starts_with(" ") || line.starts_with("Call Stack");
        if (!error.empty() && !continues) break;
        if (!error.empty() || line.starts_with("CMake Error")) error += line.str() + "\n";
    }
    return (error.empty() ? output : llvm::StringRef(error)).rtrim().str();
}

} // namespace

void configure(const fs::path& build, const std::vector<std::string>& arguments, std::string_view remedy) {
    for (const char* query : fileApiQueries) writeFile(build / ".cmake/api/v1/query/client-solstrip" / query, "");
    const fs::path log = build / "solstrip/configure.log";
    std::vector<std::string> command{"cmake"};
    llvm::append_range(command, arguments);
    if (!arguments.empty()) command.emplace_back("-B");
    command.push_back(build);
    if (runProcess(command, log) == 0) return;
    throw Error("CMake could not configure the project:\n\n{}\n\nAll of its output is in {}\n{}",
                firstError(readFile(log)), log.string(), remedy);
}

} // namespace solstrip
