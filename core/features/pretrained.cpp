#include "core/features/pretrained.h"

namespace warpline {

const Pretrained& imageTextModel() {
    static const QString repository = u"google/siglip-base-patch16-224"_s;
    static const QString revision = u"7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"_s;
    static const Pretrained model{{repository, revision, u"model.safetensors"_s, 812'672'320,
                                   "2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8"},
                                  {repository, revision, u"tokenizer.json"_s, 2'399'357,
                                   "c6e405cb7c670d56636a9402c81023a55bc6c3c53d89cf02b92f5c5005bfe920"}};
    return model;
}

const Pretrained& wordModel() {
    static const QString repository = u"sentence-transformers/all-MiniLM-L6-v2"_s;
    static const QString revision = u"1110a243fdf4706b3f48f1d95db1a4f5529b4d41"_s;
    static const Pretrained model{{repository, revision, u"model.safetensors"_s, 90'868'376,
                                   "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"},
                                  {repository, revision, u"vocab.txt"_s, 231'508,
                                   "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"}};
    return model;
}

} // namespace warpline
