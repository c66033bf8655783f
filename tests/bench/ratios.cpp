// Times solstrip on a build folder against Clang's own parse of the same sources, side by side.

#include "project/flags.hpp"
#include "project/load.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"
#include "timing.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <llvm/Support/Parallel.h>

namespace {

struct Options {
    std::string folder;
    std::string build;
    std::string hooksConfig;
    std::string stripConfig;
    std::string clang = "clang++-22";
    unsigned jobs = llvm::hardware_concurrency().compute_thread_count();
};

void parseWithClang(const solstrip::Project& project, const Options& options) {
    llvm::parallel::strategy = llvm::hardware_concurrency(options.jobs);
    llvm::parallelForEach(project.sources, [&](const solstrip::Source& source) {
        Words command = parseCommand(source, {});
        const bool isC = source.file.extension() == ".c" && !llvm::StringRef(command.front()).contains("++");
        command.front() = options.clang;
        command.insert(command.begin() + 1, {"-fsyntax-only", "-Wno-everything", "-working-directory", source.directory,
                                             "-x", isC ? "c" : "c++"});
        run(command);
    });
}

void measure(const Options& options) {
    const solstrip::Project project = solstrip::loadProject({options.folder, options.build, {}});
    const double baseline = secondsOf([&] { parseWithClang(project, options); });
    fmt::print("{} sources, {} jobs\n{:28} {:8.3f} s\n", project.sources.size(), options.jobs, "clang -fsyntax-only",
               baseline);

    const support::Scratch scratch;
    const auto row = [&](const char* work, Words command, const std::string& config, const char* cache) {
        command.insert(command.begin(), support::solstripBinary());
        command.insert(command.end(), {options.folder, "-p", options.build, "-j", std::to_string(options.jobs),
                                       "--cache", scratch / cache});
        if (!config.empty()) command.insert(command.end(), {"--config", config});
        std::uint64_t megabytes = 0;
        const double time = secondsOf([&] { megabytes = run(command); });
        fmt::print("{:28} {:8.3f} s {:7.1f}x {:6} MB a job\n", work, time, baseline / time, megabytes / options.jobs);
    };
    row("cold analyze", {"analyze"}, options.hooksConfig, "hooks");
    row("cold strip", {"strip", "--out", scratch / "mirror"}, options.stripConfig, "strip");
    row("analyze, nothing changed", {"analyze"}, options.hooksConfig, "hooks");
}

} // namespace

int main(int argc, char** argv) try {
    Options options;
    CLI::App app("Times solstrip against Clang's own parse. The variable SOLSTRIP chooses the binary.");
    app.add_option("DIR", options.folder, "The project's folder")->required();
    app.add_option("-p", options.build, "Its build folder")->required();
    app.add_option("--hooks-config", options.hooksConfig, "The solstrip.toml for analyze");
    app.add_option("--strip-config", options.stripConfig, "The solstrip.toml for strip");
    app.add_option("--clang", options.clang, "The baseline")->capture_default_str();
    app.add_option("-j", options.jobs, "Jobs, for both")->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);
    measure(options);
} catch (const std::exception& error) {
    fmt::print(stderr, "ratios: {}\n", error.what());
    return 2;
}
