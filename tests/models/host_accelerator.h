#pragma once

#include "models/trellis/scan/accelerator.h"
#include "models/trellis/scan/route.h"

#include <cstring>

namespace warpline::trellis::scan {

/// Runs a GPU's strips one after another on the processor. Its tiles are tiny, so that small problems have seams.
class HostAccelerator : public Accelerator {
public:
    explicit HostAccelerator(int stripsInTile = 3) : stripsInTile_(stripsInTile) {}

    std::string name() const override { return "a stand-in"; }
    int stripsInTile() const override { return stripsInTile_; }

    /// Filled with NaNs, which show any read of what was never written.
    Memory allocate(std::size_t bytes) override {
        const auto block = std::make_shared<std::vector<std::byte>>(bytes, std::byte{0xFF});
        return {block, block->data()};
    }

    void zero(void* memory, std::size_t bytes) override { std::memset(memory, 0, bytes); }
    void upload(void* to, std::span<const std::byte> from) override { std::memcpy(to, from.data(), from.size()); }
    void download(std::span<std::byte> to, const void* from) override { std::memcpy(to.data(), from, to.size()); }

    void sweep(const Batch& batch) override {
        batch.bestOnly ? sweepTiles<ForwardStrip<true>>(batch) : sweepTiles<ForwardStrip<false>>(batch);
        sweepTiles<BackwardStrip>(batch);
    }

private:
    template <class Strip>
    void sweepTiles(const Batch& batch) const {
        for (std::int64_t ticket = 0; ticket < batch.tileCount; ++ticket) {
            const Route<Strip> route(batch, ticket);
            std::vector<Strip> strips;
            strips.reserve(stripsInTile_);
            for (int place = 0; place < stripsInTile_; ++place) {
                strips.push_back(route.strip(place, stripsInTile_));
            }
            for (std::int32_t place = 0; place < route.stateCount(); ++place) {
                scanState(route, route.state(place), strips);
            }
            std::ranges::for_each(strips, &Strip::finish);
        }
    }

    /// Composes the strips' maps before it applies them, as a parallel scan does.
    template <class Strip>
    static void scanState(const Route<Strip>& route, std::int32_t state, std::vector<Strip>& strips) {
        const auto* inbox = route.inbox(state);
        if (inbox != nullptr && inbox->isReady == 0) {
            throw std::logic_error("a GPU would wait here for ever");
        }
        const auto incoming = Strip::Map::constant(inbox != nullptr ? inbox->value : Strip::nothing());
        auto composed = strips.front().offer(state);
        strips.front().accept(state, incoming.offset);
        for (Strip& strip : std::span(strips).subspan(1)) {
            const auto own = strip.offer(state);
            strip.accept(state, incoming.then(composed).offset);
            composed = composed.then(own);
        }
        if (auto* outbox = route.outbox(state)) {
            *outbox = {incoming.then(composed).offset, 1};
        }
    }

    int stripsInTile_;
};

} // namespace warpline::trellis::scan
