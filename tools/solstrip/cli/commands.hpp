#pragma once

#include "project/load.hpp"

namespace solstrip {

enum class Format : std::uint8_t { text, json, sarif, html };

struct Options {
    ProjectRequest project;
    fs::path config;     ///< Empty: solstrip.toml in the project's folder, if there is one.
    std::string profile; ///< Empty: the lock's for `check`, and otherwise production.
    Format format = Format::text;
    unsigned jobs = 0;
    fs::path cache; ///< Empty: inside the build folder.
    bool noCache = false;
    bool noBatch = false;
    bool stats = false;
    std::optional<std::pair<std::size_t, std::size_t>> shard; ///< K and N.
    fs::path lock;                                            ///< Empty: hooks.lock beside the configuration.

    std::string name;
    fs::path binary;
    fs::path before; ///< With `after`, the binaries that an HTML report compares.
    fs::path after;
    fs::path out;
    bool diff = false;
    bool update = false;
};

/// Each returns the exit status.
int shardCommand(const Options& options);
int initCommand(const Options& options);
int analyzeCommand(const Options& options);
int stripCommand(const Options& options);
int checkCommand(const Options& options);
int whyCommand(const Options& options);
int verifyCommand(const Options& options);

} // namespace solstrip
