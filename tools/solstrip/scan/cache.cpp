#include "scan/cache.hpp"

#include "io/error.hpp"
#include "io/locations.hpp"
#include "project/flags.hpp"
#include "scan/clang/parse.hpp"
#include "scan/encoding.hpp"
#include "scan/hash.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Process.h>

namespace solstrip {

namespace {

namespace zstd = llvm::compression::zstd;

constexpr std::uint64_t sizeLimit = std::uint64_t{2} << 30U;

/// Stands before each of an entry's two blocks, the head and the content.
struct BlockHeader {
    std::uint64_t checksum = 0;
    std::uint64_t packed = 0;
    std::uint64_t unpacked = 0;
};

std::uint64_t checksumOf(llvm::StringRef packed, std::uint64_t unpacked, std::uint64_t key) {
    return hashWords(hashText(packed), unpacked, key);
}

std::string pack(const std::string& bytes, std::uint64_t key) {
    llvm::SmallVector<std::uint8_t, 0> packed;
    zstd::compress(llvm::arrayRefFromStringRef(bytes), packed, zstd::BestSpeedCompression);
    const BlockHeader header{checksumOf(llvm::toStringRef(packed), bytes.size(), key), packed.size(), bytes.size()};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(packed.begin(), packed.end());
}

/// Takes the next block from `rest`.
std::optional<std::string> unpack(llvm::StringRef& rest, std::uint64_t key) {
    BlockHeader header;
    if (rest.size() < sizeof header) return std::nullopt;
    std::memcpy(&header, rest.data(), sizeof header);
    const llvm::StringRef packed = rest.substr(sizeof header, header.packed);
    if (checksumOf(packed, header.unpacked, key) != header.checksum) return std::nullopt;
    rest = rest.drop_front(sizeof header + packed.size());
    std::string bytes(header.unpacked, '\0');
    std::size_t size = bytes.size();
    llvm::cantFail(
        zstd::decompress(llvm::arrayRefFromStringRef(packed), reinterpret_cast<std::uint8_t*>(bytes.data()), size));
    return bytes;
}

} // namespace

Cache::Cache(fs::path folder, const Project& project, const Profile& profile, Disk& disk)
    : folder_(std::move(folder)), project_(project), profile_(profile), disk_(disk) {
    if (folder_.empty()) return;
    setting_ = hashWords(hashText(readFile(ownProgram())), hashText(parserVersion()));
    // A sum, since their order depends on where the checkout is.
    for (const fs::path& owned : project.folders) setting_ += hashText(project.portable(owned));
    for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "SDKROOT"}) {
        setting_ = hashWords(setting_, hashText(project.portable(llvm::sys::Process::GetEnv(variable).value_or(""))));
    }
}

std::uint64_t Cache::keyOf(const Source& source) const {
    std::uint64_t key = hashWords(setting_, hashText(project_.portable(source.directory)));
    for (const std::string& word : parseCommand(source, profile_))
        key = hashWords(key, hashText(project_.portable(word)));
    return key;
}

fs::path Cache::fileOf(std::uint64_t key) const {
    // LLVM prunes only files of this name.
    return folder_ / fmt::format("llvmcache-{:016x}", key);
}

bool Cache::has(std::uint64_t key) const {
    return keeps() && llvm::sys::fs::exists(fileOf(key).native());
}

Cache::Entry Cache::load(std::uint64_t key) const {
    Entry entry;
    if (!keeps()) return entry;
    const auto file = llvm::MemoryBuffer::getFile(fileOf(key).native());
    llvm::StringRef rest = file ? (*file)->getBuffer() : "";
    auto head = unpack(rest, key);
    if (!head) return entry;
    decodeHead(std::move(*head), project_, entry.part);
    for (const auto& [question, answer] : entry.part.inputs) {
        if (disk_.answer(question) != answer) entry.changed.push_back(question.path);
    }
    if (entry.changed.empty()) entry.content = unpack(rest, key);
    return entry;
}

void Cache::store(std::uint64_t key, const Part& part, const std::string& content) const {
    if (!keeps()) return;
    try {
        writeFile(fileOf(key), pack(encodeHead(part, project_), key) + pack(content, key));
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): the next run parses again
    }
}

void Cache::prune() const {
    llvm::CachePruningPolicy policy;
    policy.Interval = std::chrono::seconds(0);
    policy.MaxSizeBytes = sizeLimit;
    llvm::pruneCache(folder_.native(), policy);
}

} // namespace solstrip
