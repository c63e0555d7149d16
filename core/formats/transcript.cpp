#include "core/formats/transcript.h"

#include "core/annotation/label_book.h"
#include "core/annotation/label_name.h"
#include "core/annotation/step_changes.h"
#include "core/common/failure.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace warpline {
namespace {

/// A number, bullet or tick box before a step, such as "1.", "(2)", "Step 3:", "4 -", "a)", "•" or "- [x]".
const QRegularExpression& listMarker() {
    static const QRegularExpression marker(
        uR"(^(?:(?:step\s*)?[(（\[#]?\d+(?:\.\d+)*\s*(?:[)）\]、．：]|[.:](?!\d)|[-–—]\s)|[a-z]\)|[-+]\s|-(?=\p{L})|)"
        uR"([*•◦▪●○‣·・–—☐☑✓①-⑳]|\[[ x]?\])\s*(?=\S|$))"_s,
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    return marker;
}

bool isMarked(const WrittenStep& step) {
    return step.label.contains(listMarker());
}

/// "1 take cup", "2 pour water". A bare number is numbering only where all lines count up, unlike "3 point turn".
void removeBareNumbers(QList<WrittenStep>& steps) {
    static const QRegularExpression number(uR"(^(\d+)(?:\s*[,;]\s*|\s+))"_s);
    const auto numberOf = [](const WrittenStep& step) { return number.match(step.label).captured(1); };
    const auto first = std::ranges::find_if(steps, [&](const WrittenStep& step) { return !numberOf(step).isEmpty(); });
    const auto breaksCount = [&](const WrittenStep& a, const WrittenStep& b) {
        return numberOf(b).toInt() != numberOf(a).toInt() + 1;
    };
    if (steps.end() - first < 2 || first - steps.begin() > 1 || numberOf(*first).toInt() > 1 ||
        std::adjacent_find(first, steps.end(), breaksCount) != steps.end()) {
        return;
    }
    for (auto step = first; step != steps.end(); ++step) {
        step->label.replace(number, u"- "_s);
    }
}

bool isHeading(const WrittenStep& step, const QString& file) {
    const QString key = labelKey(step.label);
    return step.label.endsWith(u':') || step.label.endsWith(u'：') || stepHeadings().contains(key) ||
           key == labelKey(QFileInfo(file).fileName());
}

/// Drops what stands above the list: all down to a heading, or the plain lines above a list that is marked throughout.
void removeTitle(QList<WrittenStep>& steps, const QString& file) {
    constexpr qsizetype kLongestTitle = 3;
    const qsizetype plain = std::ranges::find_if(steps, isMarked) - steps.begin();
    if (plain <= kLongestTitle && steps.size() - plain > plain &&
        std::all_of(steps.begin() + plain, steps.end(), isMarked)) {
        steps.remove(0, plain);
        return;
    }
    for (qsizetype index = std::min({plain, kLongestTitle, steps.size() - 1}) - 1; index >= 0; --index) {
        // A word such as "action" that comes again is a label.
        const auto isSame = [&](const WrittenStep& step) { return step.label == steps[index].label; };
        if (isHeading(steps[index], file) && std::ranges::count_if(steps, isSame) == 1) {
            steps.remove(0, index + 1);
            return;
        }
    }
}

QList<WrittenStep> tidied(const QString& file, const QList<WrittenStep>& written) {
    static const QRegularExpression question(uR"(\s*[?？؟]+$)"_s);
    QHash<QString, bool> isStep;
    QList<WrittenStep> steps;
    for (WrittenStep step : written) {
        if (step.label.size() > kLongestLabel) {
            throw Failure(file, step.line,
                          Text::tr("a step is longer than %1 characters. Write one step a line.").arg(kLongestLabel));
        }
        step.label.remove(listMarker()).remove(listMarker()); // a bullet and then a tick box
        step.optional = step.label.contains(question);
        step.label.remove(question);
        if (!isStep.contains(step.label)) {
            isStep.insert(step.label, !labelKey(step.label).isEmpty() && !namesAGap(step.label));
        }
        if (isStep.value(step.label)) {
            steps << step;
        }
    }
    return steps;
}

void append(QList<WrittenStep>& steps, const QString& file, const QString& text, qint64 line) {
    static const QRegularExpression remark(uR"(^(#+(\s|$)|#\p{L}|//|[-=*_]{3,}$))"_s);
    if (const QString label = text.simplified(); !label.isEmpty() && !label.contains(remark)) {
        steps.append({label, false, line});
    }
    if (steps.size() > kMostSteps) {
        throw Failure(file, Text::tr("has more than the %1 steps allowed in one transcript.").arg(kMostSteps));
    }
}

} // namespace

QList<WrittenStep> parseStepList(const QString& file, const QString& text) {
    // What a spreadsheet adds when it saves one column: quotes, and separators for empty cells.
    static const QRegularExpression padding(uR"(^[\s,;]+|[,;][\s,;]{0,999}$)"_s);
    static const QRegularExpression quoted(uR"re(^\s*"(.*)"\s*$)re"_s);
    QList<WrittenStep> steps;
    qint64 line = 0;
    for (const QStringView written : QStringView(text).tokenize(u'\n')) {
        if (steps.size() == 1 && steps.front().line == line && written.startsWith(u"===")) {
            steps.clear(); // an underlined title
        }
        append(steps, file, written.toString().remove(padding).replace(quoted, uR"(\1)"_s), ++line);
    }
    removeBareNumbers(steps);
    removeTitle(steps, file);
    return tidied(file, steps);
}

QList<WrittenStep> stepsInColumn(const QString& file, const QList<TableRow>& rows, qsizetype column) {
    QList<WrittenStep> steps;
    for (const TableRow& row : rows) {
        append(steps, file, row[column], row.line);
    }
    removeBareNumbers(steps);
    return tidied(file, steps);
}

const QStringList& stepHeadings() {
    static const QStringList headings =
        u"label,action,step,activity,behaviour,behavior,phase,gesture,labels,actions,steps,transcript,"
        "step name,action name,label name,step label,action label"_s.split(u',');
    return headings;
}

} // namespace warpline
