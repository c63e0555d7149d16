#include "core/annotation/label_book.h"

#include "core/annotation/label_name.h"
#include "core/common/failure.h"

namespace warpline {

void requireLabelName(const QString& name) {
    if (name.size() > kLongestLabel || labelKey(name).isEmpty()) {
        throw Failure(Text::tr("A label needs a name of at most %1 characters.").arg(kLongestLabel));
    }
    if (namesAGap(name)) {
        throw Failure(Text::tr("\"%1\" means a gap, so it cannot be a label.").arg(name));
    }
}

LabelBook::LabelBook(const QList<Label>& labels) : original_(labels), labels_(labels) {
    for (qsizetype index = 0; index < labels.size(); ++index) {
        indexOfKey_.insert(labelKey(labels[index].name), index);
    }
}

const Label* LabelBook::find(const QString& name) const {
    const qsizetype index = indexOfKey_.value(labelKey(name), -1);
    return index < 0 ? nullptr : &labels_[index];
}

Label& LabelBook::findOrMake(const QString& name) {
    if (!indexOfSpelling_.contains(name)) {
        const QString key = labelKey(name);
        if (!indexOfKey_.contains(key)) {
            const auto [verb, noun] = guessVerbAndNoun(name);
            indexOfKey_.insert(key, labels_.size());
            labels_.append({LabelId::create(), labels_.isEmpty() ? 0 : labels_.last().position + 1, name, verb, noun});
        }
        indexOfSpelling_.insert(name, indexOfKey_.value(key));
    }
    return labels_[indexOfSpelling_.value(name)];
}

void LabelBook::addChangesTo(Edit& edit) const {
    for (qsizetype index = 0; index < labels_.size(); ++index) {
        if (index < original_.size()) {
            edit.replace(original_[index], labels_[index]);
        } else {
            edit.add(labels_[index]);
        }
    }
}

} // namespace warpline
