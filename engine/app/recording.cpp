#include <solaris/detail/sealed.hpp>
#include <solaris/recording.hpp>

// The layout of format 1.
// NOLINTBEGIN(misc-use-internal-linkage): cereal finds them by lookup in its own namespace
namespace cereal {

template <class Archive> void serialize(Archive& archive, solaris::InputEvent& event) {
    archive(event.kind, event.key, event.pointer.x, event.pointer.y);
    if (event.kind > solaris::InputEvent::Kind::resize) throw Exception("it has an input of no known kind");
}

template <class Archive> void serialize(Archive& archive, solaris::StateChange& change) {
    archive(change.object, change.field, change.value);
}

template <class Archive> void serialize(Archive& archive, solaris::RecordedTick& tick) {
    archive(tick.input, tick.jobs, tick.changes);
}

template <class Archive> void serialize(Archive& archive, solaris::Recording& recording) {
    archive(recording.map, recording.seed, recording.start, recording.ticks);
}

} // namespace cereal
// NOLINTEND(misc-use-internal-linkage)

namespace solaris {
namespace {

constexpr detail::FileKind recordingFile{
    .signature = "SOLPLAY\n", .noun = "recording", .remedy = "make one with --record"};

} // namespace

std::string encodeRecording(const Recording& recording) {
    return detail::encode(recordingFile, recording);
}

Recording decodeRecording(std::string_view bytes, std::string_view file) {
    return detail::decode<Recording>(recordingFile, bytes, file);
}

} // namespace solaris
