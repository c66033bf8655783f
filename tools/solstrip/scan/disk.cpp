#include "scan/disk.hpp"

#include "scan/hash.hpp"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace solstrip {

namespace {

namespace vfs = llvm::vfs;
using About = Question::About;

class HeldFile : public vfs::File {
public:
    HeldFile(const vfs::Status& status, const std::string& content)
        : status_(vfs::Status::copyWithNewSize(status, content.size())), content_(content) {}

    llvm::ErrorOr<vfs::Status> status() override { return status_; }
    std::error_code close() override { return {}; }

    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name, std::int64_t /*size*/,
                                                                 bool /*terminated*/, bool /*isVolatile*/) override {
        return llvm::MemoryBuffer::getMemBuffer(content_, name.str());
    }

private:
    vfs::Status status_;
    const std::string& content_;
};

class WatchedFiles : public vfs::ProxyFileSystem {
public:
    WatchedFiles(Disk& disk, Inputs& inputs)
        : ProxyFileSystem(vfs::createPhysicalFileSystem()), disk_(disk), inputs_(inputs) {}

    llvm::ErrorOr<vfs::Status> status(const llvm::Twine& path) override {
        ask(About::presence, path);
        return ProxyFileSystem::status(path);
    }

    bool exists(const llvm::Twine& path) override { return static_cast<bool>(status(path)); }

    llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine& path) override {
        const fs::path whole = ask(About::content, path);
        const auto found = ProxyFileSystem::status(path);
        const std::string* content = found && found->isRegularFile() ? disk_.content(resolve(whole)) : nullptr;
        if (content == nullptr) return ProxyFileSystem::openFileForRead(path);
        return std::make_unique<HeldFile>(*found, *content);
    }

    vfs::directory_iterator dir_begin(const llvm::Twine& folder, std::error_code& failure) override {
        ask(About::listing, folder);
        return ProxyFileSystem::dir_begin(folder, failure);
    }

private:
    std::string ask(About about, const llvm::Twine& path) {
        llvm::SmallString<256> whole;
        path.toVector(whole);
        std::ignore = makeAbsolute(whole);
        const Question question{about, whole.str().str()};
        inputs_.emplace(question, disk_.answer(question));
        return question.path;
    }

    Disk& disk_;
    Inputs& inputs_;
};

} // namespace

std::uint64_t Disk::answer(const Question& question) {
    const std::scoped_lock lock(mutex_);
    const auto [known, added] = answers_.try_emplace(question);
    if (added) known->second = look(question);
    return known->second;
}

std::uint64_t Disk::look(const Question& question) {
    std::error_code failure;
    const fs::file_type type = fs::status(question.path, failure).type();
    if (failure) return 0;
    const fs::path real = fs::canonical(question.path, failure);
    std::uint64_t hash = hashWords(type, hashText(project_.portable(real)));
    if (question.about == About::content && type == fs::file_type::regular) {
        const std::string* text = content(real);
        hash += text != nullptr ? hashText(*text) : 0;
    } else if (question.about == About::listing) {
        for (const auto& entry : fs::directory_iterator(real, failure))
            hash += hashText(entry.path().filename().native());
    }
    return hash;
}

const std::string* Disk::content(const fs::path& file) {
    const std::scoped_lock lock(mutex_);
    const auto [known, added] = contents_.try_emplace(file.native());
    if (added) {
        if (const auto buffer = llvm::MemoryBuffer::getFile(file.native())) known->second = (*buffer)->getBuffer();
    }
    return known->second ? &*known->second : nullptr;
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem> Disk::watch(Inputs& inputs) {
    return llvm::makeIntrusiveRefCnt<WatchedFiles>(*this, inputs);
}

} // namespace solstrip
