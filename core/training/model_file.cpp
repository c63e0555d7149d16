#include "core/training/model_file.h"

#include "core/common/failure.h"
#include "core/common/files.h"

#include <QtEndian>

namespace warpline {
namespace {

QByteArray signatureOf(Method method) {
    return method == Method::D3tw ? "Warpline model 1\n" : "Warpline recogniser 1\n";
}

} // namespace

QByteArray sealedModel(Method method, const QByteArray& body) {
    return signatureOf(method) + fingerprintOf(body).toLatin1() + '\n' + body;
}

QByteArray unsealedModel(Method method, const QByteArray& bytes, const QString& source) {
    const QByteArray signature = signatureOf(method);
    if (!bytes.startsWith(signature)) {
        throw Failure(source, methodOfModel(bytes) == method ? Text::tr("was saved by a newer version of Warpline.")
                                                             : Text::tr("is not a Warpline model."));
    }
    QByteArray body = bytes.sliced(bytes.indexOf('\n', signature.size()) + 1);
    if (sealedModel(method, body) != bytes) {
        throw Failure(source, Text::tr("is damaged."));
    }
    return body;
}

std::optional<Method> methodOfModel(QByteArrayView bytes) {
    for (const Method method : {Method::D3tw, Method::Dark}) {
        if (bytes.startsWith(signatureOf(method).chopped(2))) {
            return method;
        }
    }
    return std::nullopt;
}

void appendFloats(QByteArray& body, std::span<const float> numbers) {
    for (const float number : numbers) {
        body.resize(body.size() + qsizetype{sizeof number});
        qToLittleEndian(number, body.end() - sizeof number);
    }
}

std::vector<float> floatsOf(QByteArrayView bytes) {
    std::vector<float> numbers(bytes.size() / sizeof(float));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = qFromLittleEndian<float>(bytes.constData() + index * sizeof(float));
    }
    return numbers;
}

} // namespace warpline
