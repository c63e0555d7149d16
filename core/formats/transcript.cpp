#include "core/formats/transcript.h"

#include "core/annotation/label_book.h"
#include "core/annotation/label_name.h"
#include "core/annotation/step_changes.h"
#include "core/common/failure.h"

#include <QRegularExpression>

#include <algorithm>

namespace warpline {
namespace {

/// A number, bullet or tick box before a step, such as "1.", "(2)", "Step 3:", "4 -", "a)", "•" or "- [x]".
const QRegularExpression& listMarker() {
    static const QRegularExpression marker(
        uR"(^(?:(?:step\s*)?[(（\[#]?\d+(?:\.\d+)*(?:[a-z](?=[.)]\s))?\s*(?:[)）\]、．：]|[.:](?!\d)|[-–—]\s)|)"
        uR"(\(?(?:[a-z]|[ivx]+)(?:\)|\.\s)|[-+]\s|-(?=\p{L})|[*•◦▪●○‣·・–—☐☑✓①-⑳]|\[[ x]?\])\s*)"_s,
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    return marker;
}

bool isMarked(const WrittenStep& step) {
    return step.label.contains(listMarker());
}

/// "1 take cup", "2 pour water". A bare number is numbering only where all lines count up, unlike "3 point turn".
void removeBareNumbers(QList<WrittenStep>& steps) {
    static const QRegularExpression number(uR"(^(?:[Ss]tep\s*)?(\d+)(?:\s*[,;]\s*|\s+))"_s);
    const auto numberOf = [](const WrittenStep& step) { return number.match(step.label).captured(1); };
    const auto first = std::ranges::find_if(steps, [&](const WrittenStep& step) { return !numberOf(step).isEmpty(); });
    const auto breaksCount = [&](const WrittenStep& a, const WrittenStep& b) {
        return numberOf(b).toInt() <= numberOf(a).toInt();
    };
    if (steps.end() - first < 2 || first - steps.begin() > 1 || numberOf(*first).toInt() > 1 ||
        std::adjacent_find(first, steps.end(), breaksCount) != steps.end()) {
        return;
    }
    for (auto step = first; step != steps.end(); ++step) {
        step->label.replace(number, u"- "_s);
    }
}

bool endsWithColon(const WrittenStep& step) {
    return step.label.endsWith(u':') || step.label.endsWith(u'：');
}

/// How many lines stand above the list. A title is set apart, or does not begin in lower case.
qsizetype titleLength(const QList<WrittenStep>& steps) {
    constexpr qsizetype kLongestTitle = 3;
    static const QStringList headings = u"step steps action actions label labels transcript"_s.split(u' ');
    const auto isLower = [](const WrittenStep& step) { return step.label.front().isLower(); };
    const auto isBreak = [](const WrittenStep& above, const WrittenStep& below) { return below.line > above.line + 1; };
    const auto mayBeTitle = [&](qsizetype lines) {
        return lines == 0 || !isLower(steps[0]) || isBreak(steps[lines - 1], steps[lines]);
    };

    const qsizetype plain = std::ranges::find_if(steps, isMarked) - steps.begin();
    if (plain <= kLongestTitle && steps.size() - plain > plain && mayBeTitle(plain) &&
        std::all_of(steps.begin() + plain, steps.end(), isMarked)) {
        return plain;
    }
    for (qsizetype index = std::min({plain, kLongestTitle, steps.size() - 1}) - 1; index >= 0; --index) {
        // A word such as "action" that comes again is a label.
        const bool isHeading = headings.contains(labelKey(steps[index].label)) &&
                               std::ranges::count(steps, steps[index].label, &WrittenStep::label) == 1;
        if (endsWithColon(steps[index]) || (isHeading && mayBeTitle(index))) {
            return index + 1;
        }
    }
    const bool standsOut = steps.size() > 2 && isBreak(steps[0], steps[1]) && !isBreak(steps[1], steps[2]) &&
                           !isLower(steps[0]) && std::all_of(steps.begin() + 1, steps.end(), isLower);
    return standsOut ? 1 : 0;
}

/// A title can look just like a step, so each guess is reported.
void removeTitle(QList<WrittenStep>& steps, const QString& file, Report& report) {
    const qsizetype length = titleLength(steps);
    for (const WrittenStep& line : steps.first(length)) {
        if (!endsWithColon(line) && !stepHeadings().contains(labelKey(line.label))) {
            report.warnings << Failure(file, line.line,
                                       Text::tr("\"%1\" was taken as a title, not as a step.").arg(line.label))
                                   .message();
        }
    }
    steps.remove(0, length);
}

/// "take cup, pour water, stir" as the only line.
void splitLoneLine(QList<WrittenStep>& steps) {
    static const QRegularExpression separator(uR"([,;、，]\s*)"_s);
    if (steps.size() == 1 && steps.front().label.count(separator) > 1) {
        const WrittenStep line = steps.takeFirst();
        for (const QString& label : line.label.split(separator, Qt::SkipEmptyParts)) {
            steps.append({label, false, line.line});
        }
    }
}

QList<WrittenStep> tidied(const QString& file, const QList<WrittenStep>& written) {
    static const QRegularExpression question(uR"(\s*([?？؟]+|\(\?\))$)"_s);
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
    static const QRegularExpression remark(uR"(^(#+(\s|$)|#\p{L}|//|```|[-=*_]{3,}$))"_s);
    if (const QString label = text.simplified(); !label.isEmpty() && !label.contains(remark)) {
        steps.append({label, false, line});
    }
    if (steps.size() > kMostSteps) {
        throw Failure(file, Text::tr("has more than the %1 steps allowed in one transcript.").arg(kMostSteps));
    }
}

} // namespace

QList<WrittenStep> parseStepList(const QString& file, const QString& text, Report& report) {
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
    splitLoneLine(steps);
    removeBareNumbers(steps);
    removeTitle(steps, file, report);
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
        u"step,label,action,activity,behaviour,behavior,phase,gesture,labels,actions,steps,transcript,"
        "step name,action name,label name,step label,action label"_s.split(u',');
    return headings;
}

} // namespace warpline
