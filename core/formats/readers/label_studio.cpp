#include "core/common/files.h"
#include "core/formats/readers/json_file.h"

#include <QDir>
#include <QUrl>
#include <QXmlStreamReader>

namespace warpline {
namespace {

/// What a labelling config says.
struct StudioConfig {
    explicit StudioConfig(const QString& text) {
        QXmlStreamReader xml(text);
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
            if (xml.isStartElement() && xml.name().compare(u"Video", Qt::CaseInsensitive) == 0) {
                rate = attributeOf(xml, u"frameRate", u"24"_s);
                videoKey = attributeOf(xml, u"value", videoKey).remove(u'$');
            } else if (xml.isStartElement() && xml.name() == u"Label") {
                labels.append({.label = attributeOf(xml, u"value", {}),
                               .key = attributeOf(xml, u"hotkey", {}),
                               .colour = attributeOf(xml, u"background", {})});
            }
        }
    }

    static QString attributeOf(const QXmlStreamReader& xml, QStringView name, const QString& otherwise) {
        const QXmlStreamAttributes all = xml.attributes();
        const auto found = std::ranges::find_if(all, [name](const QXmlStreamAttribute& each) {
            return each.name().compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == all.end() ? otherwise : found->value().toString();
    }

    QString rate = u"$fps"_s; ///< A number, or the name of one in a task's data.
    QString videoKey = u"video"_s;
    QList<VocabularyEntry> labels;
};

QString configFor(const JsonFile& json) {
    const QString beside = QFileInfo(json.path).dir().filePath(u"config.xml"_s);
    const QJsonValue inside = json.root[u"project"][u"label_config"];
    return inside.isString() || !QFileInfo::exists(beside) ? inside.toString() : readText(beside);
}

class StudioReader {
public:
    StudioReader(const JsonFile& json, AnnotationFile& file) : json_(json), file_(file), config_(configFor(json)) {}

    void run() {
        file_.vocabulary = config_.labels;
        for (const QJsonValue& task : json_.root.isArray() ? itemsOf(json_.root) : QList{json_.root}) {
            readTask(task);
        }
        if (withoutRange_ > 0) {
            file_.report.warn(
                json_.path,
                Text::tr("Results that were left out for having no range or no label: %1.").arg(withoutRange_));
        }
    }

private:
    void readTask(const QJsonValue& task) {
        // A webhook's message has the task inside it, and one annotation.
        data_ = (task[u"task"].isObject() ? task[u"task"] : task)[u"data"];
        rate_.reset();
        const QString address = data_[config_.videoKey].toString(data_[u"video_url"].toString());
        video_ = QUrl::fromPercentEncoding(address.section(u"?d="_s, -1).toUtf8());
        QList<QJsonValue> annotations = itemsOf(task[u"annotations"]) << task[u"annotation"];
        annotations.removeIf(
            [](const QJsonValue& each) { return each[u"was_cancelled"].toBool() || !each[u"result"].isArray(); });
        // Each annotator gets tiers of their own. Our own predictions are the rest of the tiers that were confirmed.
        for (const QJsonValue& annotation : std::as_const(annotations)) {
            tiers_.clear();
            readResults(annotation, false);
        }
        for (const QJsonValue& prediction : itemsOf(task[u"predictions"])) {
            if (prediction[u"model_version"] != u"warpline"_s || annotations.size() != 1) {
                tiers_.clear();
            }
            readResults(prediction, true);
        }
    }

    /// Of the task in hand. Only a task that counts frames needs one.
    double rate() {
        if (rate_) {
            return *rate_;
        }
        const QString written =
            config_.rate.startsWith(u'$') ? data_[config_.rate.sliced(1)].toVariant().toString() : config_.rate;
        const double value = written.isEmpty() ? json_.rate.value_or(0) : written.toDouble();
        if (!std::isgreater(value, 1e-4)) {
            throw MissingRate(
                json_.path, Text::tr("counts frames at the frameRate of its labelling config, which it does not give. "
                                     "Put that config beside it as config.xml, or give the rate with --fps."));
        }
        return rate_.emplace(value);
    }

    void readResults(const QJsonValue& annotation, bool isSuggested) {
        for (const QJsonValue& result : itemsOf(annotation[u"result"])) {
            const QString type = result[u"type"].toString();
            const QJsonValue value = result[u"value"];
            if (type != u"timelinelabels" && type != u"labels") {
                continue;
            }
            const bool isInSeconds = type == u"labels";
            QList<QJsonValue> ranges = isInSeconds ? QList{value} : itemsOf(value[u"ranges"]);
            ranges.removeIf(
                [](const QJsonValue& range) { return !isGiven(range[u"start"]) && !isGiven(range[u"end"]); });
            const QList<QJsonValue> labels = itemsOf(value[type]);
            withoutRange_ += ranges.isEmpty() || labels.isEmpty() ? 1 : 0;
            for (const QJsonValue& range : std::as_const(ranges)) {
                const auto [start, end] = timesOf(range, isInSeconds);
                for (const QJsonValue& label : labels) {
                    tierNamed(result[u"from_name"].toString())
                        .entries.append({label.toString(), start, end, isSuggested});
                }
            }
        }
    }

    static bool isGiven(const QJsonValue& bound) { return !bound.isNull() && !bound.isUndefined(); }

    /// Frames count from 1 and include the end. A bound that is missing is left to the aligner.
    std::pair<Moment, Moment> timesOf(const QJsonValue& range, bool isInSeconds) {
        const auto moment = [&](const QJsonValue& bound, double before) {
            return isGiven(bound) ? Moment(Seconds((json_.number(bound, video_) - before) / (isInSeconds ? 1 : rate())))
                                  : Moment();
        };
        return {moment(range[u"start"], isInSeconds ? 0 : 1), moment(range[u"end"], 0)};
    }

    WrittenTier& tierNamed(const QString& name) {
        if (!tiers_.contains(name)) {
            tiers_.insert(name, file_.tiers.size());
            file_.tiers.append({.name = name == u"videoLabels" ? QString() : name, .video = video_});
        }
        return file_.tiers[tiers_.value(name)];
    }

    const JsonFile& json_;
    AnnotationFile& file_;
    StudioConfig config_;
    QJsonValue data_;
    QString video_;
    std::optional<double> rate_;
    QHash<QString, qsizetype> tiers_;
    qsizetype withoutRange_ = 0;
};

} // namespace

void readLabelStudio(const JsonFile& json, AnnotationFile& file) {
    StudioReader(json, file).run();
}

} // namespace warpline
