import Workspace

/// The files that need no template: the theme's assets, covers, stored books and notes' images.
struct StaticFiles: OutputGenerator {
  let templates: [TemplateName] = []

  func outputs(of model: SiteModel) -> [OutputList] {
    let copies = model.assets.copies.merging(model.markdown.images) { first, _ in first }
    return [
      OutputList(model.theme.assets.map { PlannedOutput($0.route, .bytes($0.bytes)) }),
      OutputList(copies.map { PlannedOutput($0.key, .copy($0.value)) }),
    ]
  }
}
