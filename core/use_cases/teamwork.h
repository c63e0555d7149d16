#pragma once

#include "core/store/store.h"
#include "core/team/disputes.h"

/// The use cases of people who work on copies of one project.
namespace warpline {

struct MergeResult {
    QString fileName; ///< The other copy's.
    QString annotator;
    qsizetype tiers = 0; ///< Those that changed.
    qsizetype conflicts = 0;
    bool hasChanged = false;
    Report report;

    QString summary() const;
};

/// Brings the work in another copy into this one, as one edit. The other is only read.
MergeResult mergeProject(Store& store, const QString& other);

struct Decision {
    bool takesTheirs = false;
    QString video;     ///< Empty for all.
    QString annotator; ///< Likewise.
};

struct DecisionResult {
    qsizetype decided = 0;
    Report report;

    QString summary() const;
};

/// Each video is one edit. One whose conflicts do not fit is reported, and the others go through.
DecisionResult decideDisputes(Store& store, const Decision& decision);

struct AgreementResult {
    QList<QJsonObject> pairs;
    QJsonObject pooled;      ///< By independence. Blind and assisted work are never pooled together.
    QList<Dispute> disputes; ///< Of the others with the first.

    /// The pairs and, for a kind of which there are several, the pooled figures.
    QList<QStringList> table() const;
};

/// Each pair of these projects, on the tiers of the same name or on one. Throws a Failure if none has work in common.
AgreementResult agreementOf(const QStringList& projects, const QString& tier = {});

/// Two tiers of one project.
AgreementResult agreementOfTiers(const QString& project, const QString& first, const QString& second);

/// Records that work was taken from these with no merge, so that agreement with them no longer counts as blind.
void noteBorrowing(Store& store, const QStringList& copies);

/// Makes a project with the videos and labels, and the transcripts if wanted, and with no times, suggestions, notes or
/// history. It refuses to replace a file.
void makeBlindCopy(Store& store, const QString& path, bool withTranscripts);

/// Where this person's blind copy of a project goes.
QString blindCopyPlace(const QString& project);

} // namespace warpline
