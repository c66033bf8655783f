#include "scan/clang/segments.hpp"

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>

namespace solstrip {

using clang::SourceLocation;

class Segments::Watcher : public clang::PPCallbacks {
public:
    explicit Watcher(Segments& segments) : segments_(segments) {}

    void FileChanged(SourceLocation at, FileChangeReason reason, clang::SrcMgr::CharacteristicKind /*kind*/,
                     clang::FileID previous) override {
        const clang::SourceManager& sources = segments_.text_.sources();
        // Line markers claim to enter and leave files too.
        const clang::FileID id = sources.getFileID(at);
        if (reason == EnterFile && id != sources.getMainFileID() && !segments_.byId_.contains(id)) segments_.enter(id);
        if (reason == ExitFile && previous.isValid()) segments_.leave(previous, at);
    }

    void FileSkipped(const clang::FileEntryRef& file, const clang::Token& name,
                     clang::SrcMgr::CharacteristicKind /*kind*/) override {
        segments_.skip(file, name.getLocation());
    }

private:
    Segments& segments_;
};

Segments::Segments(clang::Preprocessor& preprocessor, Text& text, std::function<void(SegmentId)> replayed)
    : preprocessor_(preprocessor), text_(text), replayed_(std::move(replayed)) {
    preprocessor.addPPCallbacks(std::make_unique<Watcher>(*this));
}

void Segments::beginSource() {
    orders_.emplace_back().times.assign(segments_.size(), none);
    preprocessor_.setCounterValue(0);
    replay(0); // The command line, with its forced includes.
}

void Segments::enter(clang::FileID id) {
    const auto index = static_cast<std::uint32_t>(inclusions_.size());
    const FileId file = text_.file(id);
    const auto reader = static_cast<std::uint32_t>(std::max<std::size_t>(orders_.size(), 1) - 1);
    Inclusion& entered = inclusions_.emplace_back();
    entered.file = file;
    entered.parent = open_;
    entered.reader = reader;
    entered.main = open_ == none && index > 0;
    entered.earlier = file == none ? none : latest_.lookup_or(file, none);
    if (entered.main) {
        latestMain_ = id;
        orders_.back().main = file;
    }
    byId_[id] = open_ = index;
    // A library's header without a guard, such as <stddef.h>, leaves out what an earlier inclusion has declared.
    const std::uint32_t earlier = text_.owned(file) ? none : entered.earlier;
    replay(earlier);
    if (file != none) latest_[file] = index;
    if (file != none && !orders_.empty()) orders_.back().files.push_back(file);
    startSegment(0, earlier);
}

void Segments::leave(clang::FileID id, SourceLocation resumed) {
    const std::uint32_t left = byId_.lookup_or(id, none);
    if (left == none) return;
    const auto entry = text_.sources().getFileEntryRefForID(id);
    Inclusion& inclusion = inclusions_[left];
    if (entry && preprocessor_.getHeaderSearchInfo().isFileMultipleIncludeGuarded(*entry)) inclusion.guarded = true;
    inclusion.echo = !inclusion.touched && inclusion.segments.size() == 1 && inclusion.earlier != none &&
                     text_.owned(inclusion.file) && !inclusion.main &&
                     !isLocal(inclusions_[inclusion.earlier].segments.front());
    if (inclusion.echo) {
        inclusion.guarded = true;
        segments_[inclusion.segments.front()].precededBy = inclusion.earlier;
        replay(inclusion.earlier);
    }
    open_ = inclusion.parent;
    if (open_ != none) startSegment(text_.sources().getFileOffset(resumed), left);
}

void Segments::skip(clang::FileEntryRef file, SourceLocation at) {
    const std::uint32_t skipped = latest_.lookup_or(text_.file(file), none);
    replay(skipped);
    startSegment(text_.sources().getDecomposedExpansionLoc(at).second, skipped);
}

void Segments::startSegment(unsigned offset, std::uint32_t precededBy) {
    inclusions_[open_].segments.push_back(static_cast<SegmentId>(segments_.size()));
    segments_.push_back({open_, offset, 0, precededBy});
    if (!orders_.empty()) orders_.back().times.push_back(clock_++);
}

void Segments::replay(std::uint32_t inclusion) {
    if (inclusion == none || orders_.empty()) return;
    Order& order = orders_.back();
    const Inclusion& replayed = inclusions_[inclusion];
    if (order.reads(replayed.segments.front())) return;
    order.times[replayed.segments.front()] = clock_;
    if (replayed.file != none) order.files.push_back(replayed.file);
    for (const SegmentId segment : replayed.segments) {
        replay(segments_[segment].precededBy);
        order.times[segment] = clock_++;
        replayed_(segment);
        preprocessor_.setCounterValue(preprocessor_.getCounterValue() + segments_[segment].counts);
    }
}

void Segments::touch() {
    if (open_ != none) inclusions_[open_].touched = true;
}

bool Segments::guard() {
    if (inclusions_[open_].touched) return false;
    inclusions_[open_].guarded = true;
    return true;
}

void Segments::count() {
    if (open_ != none) ++segments_.back().counts;
}

SegmentId Segments::current() const {
    return open_ == none ? none : latest();
}

SegmentId Segments::at(SourceLocation location) const {
    if (location.isInvalid()) return none;
    const auto [id, offset] = text_.sources().getDecomposedExpansionLoc(location);
    const auto found = byId_.find(id);
    if (found == byId_.end()) return none;
    const auto begin = [&](SegmentId segment) { return segments_[segment].offset; };
    return *std::prev(std::ranges::upper_bound(inclusions_[found->second].segments, offset, {}, begin));
}

bool Segments::isLocal(SegmentId segment) const {
    for (std::uint32_t each = segment == none ? none : segments_[segment].inclusion; each != none;
         each = inclusions_[each].parent) {
        if (inclusions_[each].main) return true;
        if (inclusions_[each].guarded || !text_.owned(inclusions_[each].file)) break;
    }
    return false;
}

} // namespace solstrip
