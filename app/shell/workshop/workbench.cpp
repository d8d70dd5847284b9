#include "app/shell/workshop/workbench.h"

#include "common/storage/stage_drafts.h"

namespace petka::workshop {

namespace {

std::optional<StageError> faultOfText(const Rules& rules, const std::string& text) {
    try {
        rules.setupOf(parseStage(text), 0);
        return {};
    } catch (const StageError& fault) {
        return fault;
    }
}

/// Returns the lines that a `goal:` line puts into words.
std::array<std::string, 4> taskLinesOf(const Document& document) {
    return {document.body.value("task"), document.body.value("boss"), document.body.value("darts"),
            document.header.value("measure")};
}

} // namespace

Workbench::Workbench(const GameInfo& game, PlayerProfile maker, QString draft, Document document)
    : game_(game), maker_(std::move(maker)), draft_(std::move(draft)), history_(std::move(document)) {
    while (document_.waves() > 0 && document_.waveOf(layer_) == 0)
        ++layer_;
    check();
}

void Workbench::showLayer(int layer) {
    layer_ = std::clamp(layer, 0, std::max(0, static_cast<int>(document_.layers.size()) - 1));
    emit replaced();
}

bool Workbench::paint(const Brush& brush, const Stroke& stroke) {
    const Grid before = grid();
    if (!kit().paint(document_, layer_, brush, stroke))
        return false;
    if (grid() != before)
        emit painted(before);
    return true;
}

void Workbench::commit() {
    if (document_ == history_.now())
        return;
    if (taskLinesOf(document_) != taskLinesOf(history_.now()))
        document_.header.setInAllLanguages("goal", "");
    history_.push(document_);
    followHistory();
}

void Workbench::change(const Edit& edit) {
    edit(document_);
    Settings::complete(kit(), document_);
    showLayer(layer_);
    commit();
}

void Workbench::addWave() {
    std::vector<Layer> copy;
    int end = static_cast<int>(document_.layers.size());
    const int shown = std::max(1, document_.waveOf(layer_));
    for (int index = 0, wave = 0; index < std::ssize(document_.layers); ++index) {
        wave += document_.layers[index].heading == "wave" ? 1 : 0;
        if (wave == shown && document_.layers[index].heading != "terrain") {
            copy.push_back(document_.layers[index]);
            end = index + 1;
        }
    }
    if (copy.empty())
        copy.push_back({"wave"});
    layer_ = end;
    change([&](Document& document) {
        document.layers.insert(document.layers.begin() + end, copy.begin(), copy.end());
    });
}

// If a `wave:` is removed, its first `with:` becomes the wave.
void Workbench::removeLayer() {
    change([this](Document& document) {
        const bool wasWave = document.layers.at(layer_).heading == "wave";
        const auto next = document.layers.erase(document.layers.begin() + layer_);
        if (wasWave && next != document.layers.end() && next->heading == "with")
            next->heading = "wave";
    });
}

void Workbench::undo() {
    commit();
    history_.undo();
    followHistory();
    showLayer(layer_);
}

void Workbench::redo() {
    commit();
    history_.redo();
    followHistory();
    showLayer(layer_);
}

void Workbench::followHistory() {
    document_ = history_.now();
    layer_ = std::min(layer_, std::max(0, static_cast<int>(document_.layers.size()) - 1));
    if (history_.canUndo() || history_.canRedo())
        stage_drafts::keep(maker_, draft_, QString::fromStdString(document_.text()));
    check();
    emit stepped();
}

void Workbench::check() {
    checker_.run([&rules = game_.rules, text = document_.text()](
                     const std::stop_token& /*stop*/) { return faultOfText(rules, text); },
                 [this](const std::optional<StageError>& fault) {
                     fault_ = fault;
                     emit checked();
                 });
}

std::optional<Stage> Workbench::playableStage() {
    commit();
    checker_.cancel();
    fault_ = faultOfText(game_.rules, document_.text());
    emit checked();
    if (fault_)
        return {};
    return withField(parseStage(document_.text()), "author", maker_.name().toStdString());
}

void Workbench::discardDraft() const {
    stage_drafts::discard(maker_, draft_);
}

Document copyOf(const Stage& stage, const QString& name) {
    Document document = Document::of(stage.text);
    for (const char* field : {"key", "scoring", "par", "author"})
        document.header.set(field, "");
    document.header.setInAllLanguages("name", asFieldValue(name.toStdString()));
    return document;
}

} // namespace petka::workshop
