#include "core/store/schema.h"

#include "core/common/failure.h"

#include <array>

namespace warpline {
namespace {

constexpr int kApplicationId = 0x5741524C; // "WARL"

// docs/project-file.md describes each table. References are deferred because an edit's changes come in any order.
constexpr const char* kVersion1 = R"sql(
-- What people have stated, as it stands now.
CREATE TABLE videos (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    frames INTEGER NOT NULL CHECK (frames > 0),
    duration REAL NOT NULL,
    media_path TEXT,
    media_fingerprint TEXT REFERENCES media DEFERRABLE INITIALLY DEFERRED,
    features_path TEXT,
    features_fingerprint TEXT,
    feature_rate REAL NOT NULL,
    feature_width INTEGER NOT NULL,
    features_are_time_major INTEGER NOT NULL,
    attributes TEXT,
    CHECK (media_path IS NOT NULL OR (features_path IS NOT NULL AND feature_rate > 0))
) STRICT;
CREATE TABLE labels (
    id TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    verb TEXT,
    noun TEXT,
    colour TEXT,
    key TEXT,
    in_vocabulary INTEGER NOT NULL,
    is_event INTEGER NOT NULL
) STRICT;
CREATE TABLE tiers (
    id TEXT PRIMARY KEY,
    video TEXT NOT NULL REFERENCES videos DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    complete INTEGER NOT NULL,
    source_fingerprint TEXT,
    UNIQUE (video, name)
) STRICT;
CREATE TABLE steps (
    id TEXT PRIMARY KEY,
    tier TEXT NOT NULL REFERENCES tiers DEFERRABLE INITIALLY DEFERRED,
    position REAL NOT NULL,
    label TEXT NOT NULL REFERENCES labels DEFERRABLE INITIALLY DEFERRED,
    optional INTEGER NOT NULL,
    start_pin INTEGER CHECK (start_pin >= 0),
    end_pin INTEGER CHECK (end_pin > start_pin),
    first_inside_pin INTEGER,
    last_inside_pin INTEGER CHECK (last_inside_pin >= first_inside_pin),
    hint INTEGER,
    attributes TEXT
) STRICT;
CREATE INDEX steps_of_tier ON steps (tier, position);
CREATE INDEX steps_of_label ON steps (label);
CREATE TABLE marks (
    id TEXT PRIMARY KEY,
    tier TEXT NOT NULL REFERENCES tiers DEFERRABLE INITIALLY DEFERRED,
    kind TEXT NOT NULL CHECK (kind IN ('event', 'note', 'flag', 'gap', 'unobservable')),
    start_frame INTEGER NOT NULL CHECK (start_frame >= 0),
    end_frame INTEGER NOT NULL CHECK (end_frame >= start_frame),
    label TEXT REFERENCES labels DEFERRABLE INITIALLY DEFERRED,
    text TEXT,
    attributes TEXT
) STRICT;
CREATE INDEX marks_of_tier ON marks (tier, start_frame);

-- How it came to be so.
CREATE TABLE edits (
    sequence INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    parent TEXT REFERENCES edits (id),
    merged_parent TEXT REFERENCES edits (id),
    reverts TEXT REFERENCES edits (id),
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    description TEXT NOT NULL
) STRICT;
CREATE TABLE changes (
    edit INTEGER NOT NULL REFERENCES edits,
    record_table TEXT NOT NULL,
    old_value TEXT,
    new_value TEXT
) STRICT;
CREATE INDEX changes_of_edit ON changes (edit);
CREATE TRIGGER edits_are_not_changed BEFORE UPDATE ON edits BEGIN SELECT RAISE(ABORT, 'history is append-only'); END;
CREATE TRIGGER edits_are_not_removed BEFORE DELETE ON edits BEGIN SELECT RAISE(ABORT, 'history is append-only'); END;
CREATE TRIGGER changes_are_not_changed BEFORE UPDATE ON changes BEGIN SELECT RAISE(ABORT, 'history is append-only'); END;
CREATE TRIGGER changes_are_not_removed BEFORE DELETE ON changes BEGIN SELECT RAISE(ABORT, 'history is append-only'); END;

-- What was measured or suggested.
CREATE TABLE media (
    fingerprint TEXT PRIMARY KEY,
    file_stamp TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    time_base_numerator INTEGER NOT NULL CHECK (time_base_numerator > 0),
    time_base_denominator INTEGER NOT NULL CHECK (time_base_denominator > 0),
    time_origin INTEGER NOT NULL,
    timestamps BLOB NOT NULL,
    seek_frames BLOB NOT NULL
) STRICT;
CREATE TABLE revisions (
    tier TEXT PRIMARY KEY,
    stated TEXT NOT NULL REFERENCES edits (id),
    aligned TEXT REFERENCES edits (id)
) STRICT;
CREATE TABLE suggestions (
    tier TEXT NOT NULL,
    step TEXT NOT NULL,
    start_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL,
    doubt_before REAL NOT NULL,
    doubt_after REAL NOT NULL,
    PRIMARY KEY (tier, step)
) STRICT, WITHOUT ROWID;
CREATE TABLE models (
    version INTEGER PRIMARY KEY AUTOINCREMENT,
    method TEXT NOT NULL,
    scope TEXT NOT NULL,
    time TEXT NOT NULL,
    settings TEXT NOT NULL,
    weights BLOB NOT NULL
) STRICT;
)sql";

// Models are derived, and those of version 1 have another layout.
constexpr const char* kVersion2 = R"sql(
ALTER TABLE videos ADD COLUMN region TEXT;
ALTER TABLE tiers ADD COLUMN region TEXT;
ALTER TABLE videos ADD COLUMN subject TEXT;
ALTER TABLE videos ADD COLUMN is_test INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tiers ADD COLUMN suggested_fingerprint TEXT;
CREATE TABLE versions (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    method TEXT NOT NULL,
    scope TEXT NOT NULL,
    time TEXT NOT NULL,
    in_use INTEGER NOT NULL,
    summary TEXT NOT NULL,
    content BLOB NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_version_in_use ON versions (method, scope) WHERE in_use;
CREATE TABLE checkpoints (
    method TEXT NOT NULL,
    scope TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (method, scope)
) STRICT;
CREATE TABLE examples (
    id TEXT PRIMARY KEY,
    path TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    verb TEXT NOT NULL,
    noun TEXT
) STRICT;
CREATE TABLE facts (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('word', 'sense', 'link', 'pair', 'verbnet', 'captions')),
    part TEXT NOT NULL CHECK (part IN ('verb', 'noun')),
    subject TEXT,
    object TEXT,
    holds INTEGER NOT NULL
) STRICT;
CREATE TABLE boxes (
    fingerprint TEXT NOT NULL,
    frame INTEGER NOT NULL,
    is_hand INTEGER NOT NULL,
    region TEXT NOT NULL
) STRICT;
CREATE INDEX boxes_of_frame ON boxes (fingerprint, frame);
DELETE FROM models;
)sql";

constexpr const char* kVersion3 = R"sql(
ALTER TABLE labels ADD COLUMN attributes TEXT;
ALTER TABLE tiers ADD COLUMN attributes TEXT;
CREATE TABLE disputes (
    id TEXT PRIMARY KEY,
    tier TEXT NOT NULL,
    annotator TEXT,
    step_before TEXT,
    step_after TEXT,
    end_pin INTEGER,
    start_pin INTEGER,
    steps_between TEXT
) STRICT;
CREATE TABLE merged_edits (
    merge TEXT NOT NULL REFERENCES edits (id),
    id TEXT NOT NULL,
    reverts TEXT,
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    description TEXT NOT NULL,
    corrections INTEGER NOT NULL
) STRICT;
CREATE TABLE merges (
    merge TEXT PRIMARY KEY REFERENCES edits (id),
    agreement TEXT
) STRICT;
CREATE TABLE traits (name TEXT PRIMARY KEY) STRICT;
ALTER TABLE edits ADD COLUMN corrections INTEGER NOT NULL DEFAULT 0;
)sql";

/// The file's format version, once it is known to be one that can be read.
qsizetype checkedVersion(Database& database, bool mayBeEmpty, qsizetype newest) {
    const qsizetype version = database.value("PRAGMA user_version").toInt();
    const int application = database.value("PRAGMA application_id").toInt();
    const bool isEmpty = application == 0 && version == 0 && database.value("SELECT count(*) FROM sqlite_schema") == 0;
    if (isEmpty ? !mayBeEmpty : (application != kApplicationId || version < 1)) {
        throw Failure(database.path(), Text::tr("is not a Warpline project."));
    }
    if (version > newest) {
        throw Failure(database.path(), Text::tr("was saved by a newer version of Warpline (format %1; this one reads "
                                                "up to %2). Update Warpline to open it.")
                                           .arg(version)
                                           .arg(newest));
    }
    return version;
}

} // namespace

std::span<const char* const> migrations() {
    static constexpr std::array kScripts{kVersion1, kVersion2, kVersion3};
    return kScripts;
}

void upgrade(Database& database, bool mayBeEmpty, std::span<const char* const> scripts) {
    qsizetype version = 0;
    database.reading([&] { version = checkedVersion(database, mayBeEmpty, std::ssize(scripts)); });
    if (version == std::ssize(scripts)) {
        return;
    }
    database.writing([&] {
        // Another program may have done the work since the check above.
        for (const char* script : scripts.subspan(checkedVersion(database, mayBeEmpty, std::ssize(scripts)))) {
            database.runScript(script);
        }
        database.runScript("PRAGMA application_id = " + std::to_string(kApplicationId) +
                           "; PRAGMA user_version = " + std::to_string(scripts.size()));
    });
}

} // namespace warpline
