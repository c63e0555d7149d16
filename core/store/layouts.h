#pragma once

#include "core/annotation/records.h"

#include <tuple>

namespace warpline {

/// A record's table and columns. Reading, writing and the history all follow from this one list.
template <class Record>
struct Layout;

template <>
struct Layout<Video> {
    static constexpr const char* kTable = "videos";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Video::id},
        std::pair{"name", &Video::name},
        std::pair{"frames", &Video::frames},
        std::pair{"duration", &Video::duration},
        std::pair{"media_path", &Video::mediaPath},
        std::pair{"media_fingerprint", &Video::mediaFingerprint},
        std::pair{"features_path", &Video::featuresPath},
        std::pair{"features_fingerprint", &Video::featuresFingerprint},
        std::pair{"feature_rate", &Video::featureRate},
        std::pair{"feature_width", &Video::featureWidth},
        std::pair{"features_are_time_major", &Video::featuresAreTimeMajor},
        std::pair{"attributes", &Video::attributes},
        std::pair{"region", &Video::region},
        std::pair{"subject", &Video::subject},
        std::pair{"is_test", &Video::isTest},
    };
};

template <>
struct Layout<Label> {
    static constexpr const char* kTable = "labels";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Label::id},
        std::pair{"position", &Label::position},
        std::pair{"name", &Label::name},
        std::pair{"verb", &Label::verb},
        std::pair{"noun", &Label::noun},
        std::pair{"colour", &Label::colour},
        std::pair{"key", &Label::key},
        std::pair{"in_vocabulary", &Label::inVocabulary},
        std::pair{"is_event", &Label::isEvent},
        std::pair{"attributes", &Label::attributes},
    };
};

template <>
struct Layout<Tier> {
    static constexpr const char* kTable = "tiers";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Tier::id},
        std::pair{"video", &Tier::video},
        std::pair{"position", &Tier::position},
        std::pair{"name", &Tier::name},
        std::pair{"complete", &Tier::complete},
        std::pair{"source_fingerprint", &Tier::sourceFingerprint},
        std::pair{"region", &Tier::region},
        std::pair{"suggested_fingerprint", &Tier::suggestedFingerprint},
        std::pair{"attributes", &Tier::attributes},
    };
};

template <>
struct Layout<Step> {
    static constexpr const char* kTable = "steps";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Step::id},
        std::pair{"tier", &Step::tier},
        std::pair{"position", &Step::position},
        std::pair{"label", &Step::label},
        std::pair{"optional", &Step::optional},
        std::pair{"start_pin", &Step::start},
        std::pair{"end_pin", &Step::end},
        std::pair{"first_inside_pin", &Step::firstInside},
        std::pair{"last_inside_pin", &Step::lastInside},
        std::pair{"hint", &Step::hint},
        std::pair{"attributes", &Step::attributes},
    };
};

template <>
struct Layout<Mark> {
    static constexpr const char* kTable = "marks";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Mark::id},         std::pair{"tier", &Mark::tier},
        std::pair{"kind", &Mark::kind},     std::pair{"start_frame", &Mark::start},
        std::pair{"end_frame", &Mark::end}, std::pair{"label", &Mark::label},
        std::pair{"text", &Mark::text},     std::pair{"attributes", &Mark::attributes},
    };
};

template <>
struct Layout<Example> {
    static constexpr const char* kTable = "examples";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Example::id},
        std::pair{"path", &Example::path},
        std::pair{"fingerprint", &Example::fingerprint},
        std::pair{"width", &Example::width},
        std::pair{"height", &Example::height},
        std::pair{"verb", &Example::verb},
        std::pair{"noun", &Example::noun},
    };
};

template <>
struct Layout<Fact> {
    static constexpr const char* kTable = "facts";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Fact::id},           std::pair{"kind", &Fact::kind},     std::pair{"part", &Fact::part},
        std::pair{"subject", &Fact::subject}, std::pair{"object", &Fact::object}, std::pair{"holds", &Fact::holds},
    };
};

template <>
struct Layout<Dispute> {
    static constexpr const char* kTable = "disputes";
    static constexpr std::tuple kColumns{
        std::pair{"id", &Dispute::id},
        std::pair{"tier", &Dispute::tier},
        std::pair{"annotator", &Dispute::annotator},
        std::pair{"step_before", &Dispute::before},
        std::pair{"step_after", &Dispute::after},
        std::pair{"end_pin", &Dispute::end},
        std::pair{"start_pin", &Dispute::start},
        std::pair{"steps_between", &Dispute::between},
    };
};

} // namespace warpline
