<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>warpline::AccuracyDialog</name>
    <message>
        <source>Accuracy by label</source>
        <translation>各标签的准确率</translation>
    </message>
    <message>
        <source>%1 The figures below come from the random spot checks in the review queue. Recall is the share of a step that was found without help. A few checks give only a rough idea.</source>
        <translation>%1 以下数字来自审核队列中的随机抽查。召回率是一个步骤中无需帮助即被找到的比例。抽查次数少时仅供粗略参考。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已抽查</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Boundary error</source>
        <translation>边界误差</translation>
    </message>
</context>
<context>
    <name>warpline::AffordanceMatrix</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>You have said that “%1” is possible.</source>
        <translation>您已指定“%1”是可能的。</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>You have said that “%1” is impossible.</source>
        <translation>您已指定“%1”是不可能的。</translation>
    </message>
    <message>
        <source>“%1” is confirmed in this project.</source>
        <translation>“%1”已在此项目中确认。</translation>
    </message>
    <message>
        <source>“%1” is a label.</source>
        <translation>“%1”是一个标签。</translation>
    </message>
    <message>
        <source>How well “%1” goes together, from 0 to 100.</source>
        <translation>“%1”的搭配程度，从 0 到 100。</translation>
    </message>
    <message>
        <source>Affordances</source>
        <translation>可供性</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Leave to the model</source>
        <translation>交由模型判断</translation>
    </message>
    <message>
        <source>Select pairs and press Y or N. Your word always wins. ✓ is confirmed, • is a label, and a number is the model&apos;s guess.</source>
        <translation>选择搭配后按 Y 或 N。始终以您的指定为准。✓ 表示已确认，• 表示标签，数字是模型的估计。</translation>
    </message>
</context>
<context>
    <name>warpline::AnalysisPage</name>
    <message>
        <source>Export version %1</source>
        <translation>导出版本 %1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Click a part of the chart to list the segments behind it.</source>
        <translation>点击图表的某一部分，可列出对应的片段。</translation>
    </message>
    <message>
        <source>%1
Longest first. Click one to go there.</source>
        <translation>%1
最长的在前。点击即可跳转。</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>（已移除）</translation>
    </message>
    <message>
        <source>%1 at %2, %3 s</source>
        <translation>%1，位于 %2，%3 秒</translation>
    </message>
</context>
<context>
    <name>warpline::AnnotatePage</name>
    <message>
        <source>%1

Drop it on this window, or choose File, Find moved videos.</source>
        <translation>%1

请把它拖到此窗口，或选择“文件”&gt;“查找已移动的视频”。</translation>
    </message>
    <message>
        <source>Drag over the part of the picture where the action is.</source>
        <translation>在画面中动作所在的区域上拖动。</translation>
    </message>
    <message>
        <source>There is no picture to draw on.</source>
        <translation>没有可供绘制的画面。</translation>
    </message>
    <message>
        <source>This project has no videos. Drop some here.</source>
        <translation>此项目没有视频。请把视频拖到这里。</translation>
    </message>
    <message>
        <source>Reading videos…</source>
        <translation>正在读取视频…</translation>
    </message>
</context>
<context>
    <name>warpline::CheckPanel</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Suspect steps</source>
        <translation>可疑步骤</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Steps that seem not to fit their video are listed here. There are none now.</source>
        <translation>这里会列出似乎与视频不符的步骤。目前没有。</translation>
    </message>
    <message>
        <source>Click one to see it. A fix can be undone. If the step is right, confirm it.</source>
        <translation>点击即可查看。修复可以撤销。如果步骤无误，请确认它。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1，步骤 %2</translation>
    </message>
</context>
<context>
    <name>warpline::Coach</name>
    <message>
        <source>Training has stopped. Retrain carries on from there.</source>
        <translation>训练已停止。“重新训练”会从该处继续。</translation>
    </message>
    <message>
        <source>Training is under way already.</source>
        <translation>训练已在进行中。</translation>
    </message>
    <message>
        <source>Version %1 is in use.</source>
        <translation>已启用版本 %1。</translation>
    </message>
    <message>
        <source>The aligner works alone, on every tier.</source>
        <translation>所有层都只使用对齐器。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Version %1 is in use. It is unchecked in this project.</source>
        <translation>已启用版本 %1。它尚未在此项目中验证。</translation>
    </message>
</context>
<context>
    <name>warpline::Comparer</name>
    <message>
        <source>previous</source>
        <translation>上一次</translation>
    </message>
</context>
<context>
    <name>warpline::Desk</name>
    <message>
        <source>Re-aligned. Other boundaries moved: %1.</source>
        <translation>已重新对齐。另有 %1 个边界移动。</translation>
    </message>
    <message>
        <source>Select a step first, or put the playhead on one.</source>
        <translation>请先选择一个步骤，或把播放头移到某个步骤上。</translation>
    </message>
    <message>
        <source>This tier has no segments yet.</source>
        <translation>此层还没有片段。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
</context>
<context>
    <name>warpline::DetailsDialog</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Add a variable…</source>
        <translation>添加变量…</translation>
    </message>
    <message>
        <source>Name of the variable, such as &quot;weather&quot;:</source>
        <translation>变量的名称，例如“天气”：</translation>
    </message>
    <message>
        <source>These are exported to BORIS and JSON. Put | between modifiers of different sets.</source>
        <translation>这些内容会导出到 BORIS 和 JSON。不同组的修饰符之间请用 | 分隔。</translation>
    </message>
</context>
<context>
    <name>warpline::DisagreementPanel</name>
    <message>
        <source>no steps</source>
        <translation>没有步骤</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>This project&apos;s version</source>
        <translation>本项目的版本</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>对方的版本</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>本项目</translation>
    </message>
    <message>
        <source>The frames that were pinned. Click a line to see the picture there.</source>
        <translation>已锚定的帧。点击一行即可查看该处的画面。</translation>
    </message>
    <message>
        <source>Conflicts to decide</source>
        <translation>待解决的冲突</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>相差</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 自 %2 起</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 至 %2 止</translation>
    </message>
</context>
<context>
    <name>warpline::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>All that the format can hold</source>
        <translation>该格式能容纳的全部</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Only what a person has confirmed</source>
        <translation>仅限经人工确认的内容</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>格式：</translation>
    </message>
    <message>
        <source>Tiers:</source>
        <translation>层：</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>So far, %1 of the project is confirmed.</source>
        <translation>目前项目已确认 %1。</translation>
    </message>
    <message>
        <source>With features, ready to train on</source>
        <translation>包含特征，可直接用于训练</translation>
    </message>
    <message>
        <source>What will be lost</source>
        <translation>将丢失的内容</translation>
    </message>
</context>
<context>
    <name>warpline::Finder</name>
    <message>
        <source>Flag</source>
        <translation>旗标</translation>
    </message>
    <message>
        <source>This label is not used anywhere.</source>
        <translation>此标签未在任何地方使用。</translation>
    </message>
    <message>
        <source>There are no notes or flags.</source>
        <translation>没有备注或旗标。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>第 %1 个，共 %2 个：%3</translation>
    </message>
</context>
<context>
    <name>warpline::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
</context>
<context>
    <name>warpline::Heatmap</name>
    <message>
        <source>Alignment heatmap</source>
        <translation>对齐热图</translation>
    </message>
    <message>
        <source>Zoom in to see how likely each step is at each moment.</source>
        <translation>放大后可查看每个步骤在各时刻的概率。</translation>
    </message>
    <message>
        <source>Once a transcript is aligned, this shows how likely each step is at each moment.</source>
        <translation>步骤表对齐后，这里会显示每个步骤在各时刻的概率。</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>%1 at frame %2
Chance %3%, cost %4
Click to say that this step is here.</source>
        <translation>%1，第 %2 帧
概率 %3%，代价 %4
点击可指定此步骤位于这里。</translation>
    </message>
    <message>
        <source>A blind copy shows no suggestions.</source>
        <translation>盲标副本不显示建议。</translation>
    </message>
</context>
<context>
    <name>warpline::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Restoring brings back the project as it was just after a change. It can itself be undone.</source>
        <translation>恢复会让项目回到某次更改刚完成时的状态。恢复本身也可以撤销。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>恢复此版本</translation>
    </message>
</context>
<context>
    <name>warpline::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The videos stay where they are. Your work is saved as you go, in %1</source>
        <translation>视频保留在原处。您的工作会随时保存到 %1</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>步骤表</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>You can write one later.</source>
        <translation>您可以稍后再写。</translation>
    </message>
    <message>
        <source>for the recogniser</source>
        <translation>用于识别器</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>边界框</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Please check:</source>
        <translation>请检查：</translation>
    </message>
    <message>
        <source>Features hold no times. Their frames a second:</source>
        <translation>特征不含时间信息。其每秒帧数：</translation>
    </message>
    <message>
        <source>Import and align</source>
        <translation>导入并对齐</translation>
    </message>
</context>
<context>
    <name>warpline::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>warpline::KeysDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>To change a key, double-click a command and press the new key. A key in use moves to the new command.</source>
        <translation>要更改按键，请双击命令并按下新按键。已被占用的按键会改归新命令。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>请按键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>新按键：</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>移除按键</translation>
    </message>
    <message>
        <source>Restore all defaults</source>
        <translation>全部恢复默认</translation>
    </message>
</context>
<context>
    <name>warpline::KnowledgePage</name>
    <message>
        <source>About the words</source>
        <translation>关于词语</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>正在读取词语…</translation>
    </message>
    <message>
        <source>Stopped. Open this page again to go on.</source>
        <translation>已停止。再次打开此页即可继续。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Nouns</source>
        <translation>名词</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>Affordance</source>
        <translation>可供性</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>查找词语</translation>
    </message>
    <message>
        <source>Add nouns…</source>
        <translation>添加名词…</translation>
    </message>
    <message>
        <source>Add verbs…</source>
        <translation>添加动词…</translation>
    </message>
    <message>
        <source>Filled words are seen, and dashed ones unseen. Drag to pan and scroll to zoom. Changes count at the next retrain.</source>
        <translation>实心的是已见词，虚线的是未见词。拖动可平移，滚动可缩放。更改在下次重新训练时生效。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>There are no words here yet. They come from your labels and examples, or you can add some.</source>
        <translation>这里还没有词语。词语来自您的标签和样例，也可以自行添加。</translation>
    </message>
    <message>
        <source>Verbs to recognise, separated by commas:</source>
        <translation>要识别的动词，用英文逗号分隔：</translation>
    </message>
    <message>
        <source>Nouns to recognise, separated by commas:</source>
        <translation>要识别的名词，用英文逗号分隔：</translation>
    </message>
    <message>
        <source>Link “%1” to</source>
        <translation>将“%1”关联到</translation>
    </message>
</context>
<context>
    <name>warpline::LabelChart</name>
    <message>
        <source>(gap)</source>
        <translation>（间隙）</translation>
    </message>
    <message>
        <source>Confirm some segments, and this shows how well the model would have done without you.</source>
        <translation>确认一些片段后，这里会显示没有您的帮助时模型的表现。</translation>
    </message>
    <message>
        <source>Align the videos, and this shows their segments.</source>
        <translation>对齐视频后，这里会显示它们的片段。</translation>
    </message>
</context>
<context>
    <name>warpline::LabelKeys</name>
    <message>
        <source>There are no labels with keys yet. Add some under Labels.</source>
        <translation>还没有带按键的标签。请在“标签”中添加。</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>按键：%1</translation>
    </message>
    <message>
        <source>Type a label</source>
        <translation>输入标签</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>该文本</translation>
    </message>
    <message>
        <source>There is no step in that. Gaps need not be written.</source>
        <translation>其中没有步骤。间隙无需写出。</translation>
    </message>
</context>
<context>
    <name>warpline::LabelsDialog</name>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Double-click a cell to change it throughout the project. An event&apos;s key marks a moment instead of starting a segment.</source>
        <translation>双击单元格可在整个项目中更改它。事件的按键标记一个时刻，而不是开始一个片段。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>名词</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用次数</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Name of the new label:</source>
        <translation>新标签的名称：</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>合并到…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Merge &quot;%1&quot; into</source>
        <translation>将“%1”合并到</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>warpline::LossPlot</name>
    <message>
        <source>Training curves</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>── cost of the transcript</source>
        <translation>── 步骤表的代价</translation>
    </message>
    <message>
        <source>── loss of verbs</source>
        <translation>── 动词损失</translation>
    </message>
    <message>
        <source>╌╌ hinge</source>
        <translation>╌╌ 合页损失</translation>
    </message>
    <message>
        <source>╌╌ loss of nouns</source>
        <translation>╌╌ 名词损失</translation>
    </message>
</context>
<context>
    <name>warpline::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>修正(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Transcript</source>
        <translation>步骤表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>%1 – Warpline</source>
        <translation>%1 – Warpline</translation>
    </message>
    <message>
        <source>Warpline</source>
        <translation>Warpline</translation>
    </message>
    <message>
        <source>Tea&amp;m</source>
        <translation>团队(&amp;M)</translation>
    </message>
    <message>
        <source>%1 (blind)</source>
        <translation>%1（盲标）</translation>
    </message>
</context>
<context>
    <name>warpline::MediaLoader</name>
    <message>
        <source>These features have no video to show.</source>
        <translation>这些特征没有可显示的视频。</translation>
    </message>
</context>
<context>
    <name>warpline::Mediator</name>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Over the frames that both have reviewed. %1</source>
        <translation>基于双方都已审核的帧。%1</translation>
    </message>
    <message>
        <source>This is a blind copy already. To leave it, open the project that it came from.</source>
        <translation>这已经是盲标副本。如需退出，请打开它的来源项目。</translation>
    </message>
    <message>
        <source>There are no conflicts to decide.</source>
        <translation>没有待解决的冲突。</translation>
    </message>
    <message>
        <source>All conflicts are decided.</source>
        <translation>所有冲突均已解决。</translation>
    </message>
</context>
<context>
    <name>warpline::Picker</name>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
</context>
<context>
    <name>warpline::PlayerView</name>
    <message>
        <source>Player</source>
        <translation>播放器</translation>
    </message>
    <message>
        <source>Before: frame %1</source>
        <translation>之前：第 %1 帧</translation>
    </message>
    <message>
        <source>After: frame %1</source>
        <translation>之后：第 %1 帧</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>not coded</source>
        <translation>未编码</translation>
    </message>
</context>
<context>
    <name>warpline::ProjectFiles</name>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation>已取消。已完成的部分会保留。</translation>
    </message>
    <message>
        <source>The export has not finished yet.</source>
        <translation>导出尚未完成。</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>仍然离开</translation>
    </message>
    <message>
        <source>Looking for videos</source>
        <translation>正在查找视频</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>找到 %1。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>%1 counts frames at a rate that it does not give. For Label Studio, that is the frameRate in its config.

Frames a second:</source>
        <translation>%1 未给出其计帧所用的帧率。对于 Label Studio，这是其配置中的 frameRate。

每秒帧数：</translation>
    </message>
    <message>
        <source>No video of this project is named in %1.</source>
        <translation>%1 中没有提到本项目的任何视频。</translation>
    </message>
    <message>
        <source>Add it to the open video</source>
        <translation>添加到当前打开的视频</translation>
    </message>
</context>
<context>
    <name>warpline::ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Transitions to review</source>
        <translation>待审核的过渡</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>spot check</source>
        <translation>抽查</translation>
    </message>
    <message>
        <source>All videos</source>
        <translation>所有视频</translation>
    </message>
    <message>
        <source>One typical video, confirmed from start to end, teaches where you put boundaries.</source>
        <translation>从头到尾确认一个典型视频，模型就能学会您如何划定边界。</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>%1 → %2%3</source>
        <translation>%1 → %2%3</translation>
    </message>
    <message>
        <source>%1 accepts, %2 %3 nudge, %4 plays around it, %5 opens or closes a gap.</source>
        <translation>%1 接受，%2 %3 微调，%4 播放前后，%5 打开或闭合间隙。</translation>
    </message>
    <message>
        <source>%1 confirms this segment. %2 goes to the most useful question.</source>
        <translation>%1 确认此片段。%2 转到最有用的问题。</translation>
    </message>
    <message>
        <source>Ready to review</source>
        <translation>可以开始审核</translation>
    </message>
    <message>
        <source>Press %1 to start with the most useful question.</source>
        <translation>按 %1 从最有用的问题开始。</translation>
    </message>
    <message>
        <source>Nothing left to review here</source>
        <translation>这里已审核完毕</translation>
    </message>
    <message>
        <source>%1 goes on to the next video that needs it.</source>
        <translation>%1 转到下一个需要审核的视频。</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>暂无可审核的内容</translation>
    </message>
    <message>
        <source>Once a transcript is aligned, its doubtful boundaries are listed here.</source>
        <translation>步骤表对齐后，这里会列出不确定的边界。</translation>
    </message>
    <message>
        <source>This video is typical: confirm all of it first</source>
        <translation>此视频很典型：请先完整确认</translation>
    </message>
    <message>
        <source>Start with a typical video: %1</source>
        <translation>从典型视频开始：%1</translation>
    </message>
    <message>
        <source>To review: %1</source>
        <translation>待审核：%1</translation>
    </message>
    <message>
        <source>± %1 s</source>
        <translation>± %1 秒</translation>
    </message>
    <message>
        <source>Working blind</source>
        <translation>正在盲标</translation>
    </message>
    <message>
        <source>Steps start out evenly spread. Drag each boundary, or press %1 at it while playing.</source>
        <translation>各步骤起初均匀分布。请拖动每个边界，或在播放到边界处时按 %1。</translation>
    </message>
</context>
<context>
    <name>warpline::Reviewer</name>
    <message>
        <source>Nothing is left to review.</source>
        <translation>没有需要审核的内容了。</translation>
    </message>
    <message>
        <source>All of this tier is confirmed.</source>
        <translation>此层已全部确认。</translation>
    </message>
</context>
<context>
    <name>warpline::SideTabs</name>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>步骤表</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Check (%1)</source>
        <translation>检查（%1）</translation>
    </message>
    <message>
        <source>Conflicts (%1)</source>
        <translation>冲突（%1）</translation>
    </message>
</context>
<context>
    <name>warpline::SplitsDialog</name>
    <message>
        <source>Subjects and test videos</source>
        <translation>被试和测试视频</translation>
    </message>
    <message>
        <source>No model learns from a test video, so it gives a fair score. The videos of one subject go together. Double-click to name a subject.</source>
        <translation>任何模型都不从测试视频中学习，因此评分是公正的。同一被试的视频归在一起。双击可为被试命名。</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>被试</translation>
    </message>
    <message>
        <source>For testing</source>
        <translation>用于测试</translation>
    </message>
    <message>
        <source>Guess subjects from names</source>
        <translation>根据名称推测被试</translation>
    </message>
</context>
<context>
    <name>warpline::StartPage</name>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Warpline</source>
        <translation>Warpline</translation>
    </message>
    <message>
        <source>Drop a folder of videos here to begin.</source>
        <translation>把视频文件夹拖到这里即可开始。</translation>
    </message>
    <message>
        <source>Beside each video, put a text file of the same name that lists its actions in order, one a line. Warpline places the boundaries and shows where it is unsure. You can also write the lists here.</source>
        <translation>在每个视频旁放一个同名文本文件，按顺序列出其中的动作，每行一个。Warpline 会定出边界，并标出不确定之处。您也可以在这里编写列表。</translation>
    </message>
</context>
<context>
    <name>warpline::StatusBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Review so far</source>
        <translation>审核进度</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存状态</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>%1 confirmed</source>
        <translation>已确认 %1</translation>
    </message>
    <message>
        <source>blind</source>
        <translation>盲标</translation>
    </message>
    <message>
        <source>expected accuracy %1</source>
        <translation>预期准确率 %1</translation>
    </message>
    <message>
        <source>accuracy not checked yet</source>
        <translation>准确率尚未验证</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
</context>
<context>
    <name>warpline::Suggester</name>
    <message>
        <source>◇ marks a word that it has seen no example of.</source>
        <translation>◇ 表示识别器没有见过该词的样例。</translation>
    </message>
    <message>
        <source>These are guesses from the words alone. Confirm some segments, then retrain.</source>
        <translation>这些只是依据词语作出的猜测。请确认一些片段，然后重新训练。</translation>
    </message>
    <message>
        <source>Suggesting has been stopped.</source>
        <translation>已停止生成建议。</translation>
    </message>
    <message>
        <source>Select a segment, or put the playhead on one, to see what it may show.</source>
        <translation>选择一个片段，或把播放头移到片段上，即可查看它可能是什么动作。</translation>
    </message>
    <message>
        <source>Suggestions need pictures, and this video has only features.</source>
        <translation>生成建议需要画面，而此视频只有特征。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Suggestions need a model that knows pictures and words. Your videos stay on this computer.</source>
        <translation>生成建议需要一个能理解图像和词语的模型。您的视频不会离开这台计算机。</translation>
    </message>
    <message>
        <source>Download it (0.9 GB)</source>
        <translation>下载（0.9 GB）</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查看…</translation>
    </message>
    <message>
        <source>A blind copy shows no suggestions.</source>
        <translation>盲标副本不显示建议。</translation>
    </message>
</context>
<context>
    <name>warpline::SuggestionsPanel</name>
    <message>
        <source>About the suggestions</source>
        <translation>关于建议</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>All</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>名词</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>搭配</translation>
    </message>
    <message>
        <source>The chance of the whole action</source>
        <translation>整个动作的概率</translation>
    </message>
    <message>
        <source>The chance of its verb</source>
        <translation>其动词的概率</translation>
    </message>
    <message>
        <source>The chance of its noun</source>
        <translation>其名词的概率</translation>
    </message>
    <message>
        <source>Affordance: how well the verb goes with the noun</source>
        <translation>可供性：动词与名词的搭配程度</translation>
    </message>
    <message>
        <source>No segment</source>
        <translation>无片段</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>warpline::Text</name>
    <message>
        <source>needs a positive number of frames a second, such as 15 or 30000/1001</source>
        <translation>需要一个正的每秒帧数，例如 15 或 30000/1001</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>不可同用</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Print this help and exit</source>
        <translation>显示此帮助并退出</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>显示版本并退出</translation>
    </message>
    <message>
        <source>A project, or a folder of videos, to open in the window</source>
        <translation>要在窗口中打开的项目或视频文件夹</translation>
    </message>
    <message>
        <source>A first run:
  warpline import kitchen.warpline ~/kitchen
  warpline align kitchen.warpline
  warpline export kitchen.warpline results --format csv

Exit status: 0 for success, 2 for a call that does not parse, 1 for any other failure.</source>
        <translation>初次使用：
  warpline import kitchen.warpline ~/kitchen
  warpline align kitchen.warpline
  warpline export kitchen.warpline results --format csv

退出状态：0 表示成功，2 表示无法解析命令，1 表示其他错误。</translation>
    </message>
    <message>
        <source>Measure the videos&apos; motion and appearance ahead of time</source>
        <translation>预先测量视频的运动和外观</translation>
    </message>
    <message>
        <source>Show how far each video has come</source>
        <translation>显示每个视频的进度</translation>
    </message>
    <message>
        <source>Show this tier instead of the first</source>
        <translation>显示此层而非第一层</translation>
    </message>
    <message>
        <source>Make a synthetic sample project and align it, in the window if there is a display</source>
        <translation>生成合成演示项目并对齐；有显示器时在窗口中进行</translation>
    </message>
    <message>
        <source>Where to put it, instead of your data folder</source>
        <translation>存放位置，默认为您的数据文件夹</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Example:
  warpline </source>
        <translation>示例：
  warpline </translation>
    </message>
    <message>
        <source>The project file, such as kitchen.warpline</source>
        <translation>项目文件，例如 kitchen.warpline</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>appearance goes with motion, as motion,appearance</source>
        <translation>appearance 须与 motion 同用，写作 motion,appearance</translation>
    </message>
    <message>
        <source>What to measure in videos that have no .npy features. The default is motion,appearance</source>
        <translation>对没有 .npy 特征的视频测量什么。默认为 motion,appearance</translation>
    </message>
    <message>
        <source>Where to compute. With auto, a CUDA device takes the work that it does faster</source>
        <translation>在何处计算。选 auto 时，CUDA 设备承担它算得更快的部分</translation>
    </message>
    <message>
        <source>Add videos, features and transcripts, making the project if need be</source>
        <translation>添加视频、特征和步骤表，必要时创建项目</translation>
    </message>
    <message>
        <source>import kitchen.warpline ~/kitchen

Files are paired by name, side by side or in videos/, features/ and transcripts/.
A transcript is NAME.txt with one step a line, or one table with the columns video and step.
Stills and clips in VERB/NOUN folders are examples for the recogniser, and boxes.csv says where hands
and objects are. A trailing ? marks a step that may not have happened. 
Importing twice adds nothing.</source>
        <translation>import kitchen.warpline ~/kitchen

文件按名称配对，可以放在一起，也可以分别放在 videos/、features/ 和 transcripts/ 中。
步骤表是每行一个步骤的 NAME.txt，或一张含 video 和 step 两列的表格。
“动词/名词”文件夹中的图片和短片是识别器的样例，boxes.csv 给出手和物体的位置。
末尾的 ? 表示该步骤可能没有发生。
重复导入不会添加任何内容。</translation>
    </message>
    <message>
        <source>Folders or files</source>
        <translation>文件夹或文件</translation>
    </message>
    <message>
        <source>The width of the features, if the wrong axis was taken for time</source>
        <translation>特征的维数，用于时间轴判断有误时</translation>
    </message>
    <message>
        <source>A table of label, verb and noun</source>
        <translation>含 label、verb 和 noun 列的表格</translation>
    </message>
    <message>
        <source>Whether the files lie in VERB/NOUN folders, if that was judged wrongly</source>
        <translation>文件是否位于“动词/名词”文件夹中，用于判断有误时</translation>
    </message>
    <message>
        <source>The video that they are of, if their names do not say</source>
        <translation>标注所属的视频，用于无法从文件名判断时</translation>
    </message>
    <message>
        <source>Put the transcripts on this tier instead of the first</source>
        <translation>把步骤表放在此层而非第一层</translation>
    </message>
    <message>
        <source>Place every step of every transcript</source>
        <translation>定位每个步骤表中的每个步骤</translation>
    </message>
    <message>
        <source>Align only this tier</source>
        <translation>只对齐此层</translation>
    </message>
    <message>
        <source>List the transitions not yet pinned, most useful first</source>
        <translation>列出尚未锚定的过渡，最有用的在前</translation>
    </message>
    <message>
        <source>List this tier instead of the first</source>
        <translation>列出此层而非第一层</translation>
    </message>
    <message>
        <source>List the steps that seem not to fit their video, most suspect first</source>
        <translation>列出似乎与视频不符的步骤，最可疑的在前</translation>
    </message>
    <message>
        <source>Check only this tier</source>
        <translation>只检查此层</translation>
    </message>
    <message>
        <source>Show each label&apos;s recall and boundary error, from the queue&apos;s spot checks</source>
        <translation>根据队列中的抽查，显示每个标签的召回率和边界误差</translation>
    </message>
    <message>
        <source>Add pins from a table, and re-align around them</source>
        <translation>从表格添加锚点，并重新对齐其周围</translation>
    </message>
    <message>
        <source>pin kitchen.warpline pins.csv

The edge is start, end (the first frame after the step) or inside. Steps and frames count from 0.
One contradiction refuses the whole file.</source>
        <translation>pin kitchen.warpline pins.csv

edge 为 start、end（步骤之后的第一帧）或 inside。步骤和帧从 0 开始计数。
只要有一处矛盾，整个文件都会被拒绝。</translation>
    </message>
    <message>
        <source>A table with the columns video, step, edge and frame</source>
        <translation>含 video、step、edge 和 frame 列的表格</translation>
    </message>
    <message>
        <source>Pin this tier instead of the first</source>
        <translation>锚定此层而非第一层</translation>
    </message>
    <message>
        <source>Write the result, and say how much of it is unreviewed</source>
        <translation>写出结果，并说明其中有多少未经审核</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>要写入的文件夹</translation>
    </message>
    <message>
        <source>Leave out what no person has confirmed</source>
        <translation>略去未经人工确认的部分</translation>
    </message>
    <message>
        <source>Also replace files that are not an unchanged export</source>
        <translation>即使文件不是未经改动的导出结果，也予以替换</translation>
    </message>
    <message>
        <source>Export only this tier</source>
        <translation>只导出此层</translation>
    </message>
    <message>
        <source>Compare frame labels with the truth, in percent</source>
        <translation>将逐帧标签与真值比较，以百分比表示</translation>
    </message>
    <message>
        <source>A file a video, with one label a frame</source>
        <translation>每个视频一个文件，每帧一个标签</translation>
    </message>
    <message>
        <source>The same for the truth</source>
        <translation>真值，格式同上</translation>
    </message>
    <message>
        <source>The label of gaps, if it is not background</source>
        <translation>间隙的标签，默认为 background</translation>
    </message>
    <message>
        <source>Warpline labels actions in video. Give it videos and the steps in each, and it places the boundaries.</source>
        <translation>Warpline 用于标注视频中的动作。给出视频及其中的步骤，它会定出边界。</translation>
    </message>
    <message>
        <source>is neither a command nor a project or folder</source>
        <translation>既不是命令，也不是项目或文件夹</translation>
    </message>
    <message>
        <source>Scored %1.</source>
        <translation>已为 %1评分。</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1, file missing</source>
        <translation>%1，文件缺失</translation>
    </message>
    <message>
        <source>%1, labels: %2, reviewed: %3.</source>
        <translation>%1，标签：%2，已审核：%3。</translation>
    </message>
    <message>
        <source>The synthetic sample project is %1</source>
        <translation>合成演示项目位于 %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>, %1 left</source>
        <translation>，剩余 %1</translation>
    </message>
    <message>
        <source>Train a new version of the model, and use it unless it is worse</source>
        <translation>训练模型的新版本；只要不比原来差就启用</translation>
    </message>
    <message>
        <source>train kitchen.warpline

Ctrl+C stops it, and the same command then carries on from a checkpoint or the cache.</source>
        <translation>train kitchen.warpline

按 Ctrl+C 停止；再次运行同一命令会从检查点或缓存继续。</translation>
    </message>
    <message>
        <source>The model that places steps, or the one that recognises verbs and nouns</source>
        <translation>定位步骤的模型，或识别动词和名词的模型</translation>
    </message>
    <message>
        <source>Warpline&apos;s own, the paper&apos;s, or a variant of one</source>
        <translation>Warpline 自己的方案、论文的方案或其变体</translation>
    </message>
    <message>
        <source>How the recogniser links verbs</source>
        <translation>识别器如何关联动词</translation>
    </message>
    <message>
        <source>The same seed gives the same model</source>
        <translation>相同的随机种子得到相同的模型</translation>
    </message>
    <message>
        <source>How long to train</source>
        <translation>训练多少轮</translation>
    </message>
    <message>
        <source>Do not carry on from a checkpoint</source>
        <translation>不从检查点继续</translation>
    </message>
    <message>
        <source>Train only for this tier</source>
        <translation>只为此层训练</translation>
    </message>
    <message>
        <source>Suggest a transcript and segments for each video that has none</source>
        <translation>为没有步骤表的视频建议步骤表和片段</translation>
    </message>
    <message>
        <source>Choose among the known transcripts, instead of finding any order</source>
        <translation>从已知的步骤表中选择，而不是搜索任意顺序</translation>
    </message>
    <message>
        <source>Segment this tier instead of the first</source>
        <translation>分割此层而非第一层</translation>
    </message>
    <message>
        <source>List the trained versions, or use, export or import one</source>
        <translation>列出已训练的版本，或启用、导出、导入某个版本</translation>
    </message>
    <message>
        <source>Use this version, or none</source>
        <translation>启用此版本；none 表示不启用任何版本</translation>
    </message>
    <message>
        <source>Whose versions --use none puts aside</source>
        <translation>--use none 停用哪种方法的版本</translation>
    </message>
    <message>
        <source>Write the version in use to a file</source>
        <translation>把使用中的版本写入文件</translation>
    </message>
    <message>
        <source>Export this version instead</source>
        <translation>改为导出此版本</translation>
    </message>
    <message>
        <source>Replace a model file of that name</source>
        <translation>替换同名的模型文件</translation>
    </message>
    <message>
        <source>Use a model from another project</source>
        <translation>使用其他项目的模型</translation>
    </message>
    <message>
        <source>Import it for this tier instead of the first</source>
        <translation>为此层而非第一层导入</translation>
    </message>
    <message>
        <source>Show or set subjects, and the test videos that no model learns from</source>
        <translation>显示或设置被试，以及不供任何模型学习的测试视频</translation>
    </message>
    <message>
        <source>A table of video with subject or split, or a list of test videos</source>
        <translation>含 video 及 subject 或 split 列的表格，或测试视频列表</translation>
    </message>
    <message>
        <source>Take subjects from the videos&apos; names</source>
        <translation>从视频名称中提取被试</translation>
    </message>
    <message>
        <source>Keep these subjects or videos for testing</source>
        <translation>把这些被试或视频留作测试</translation>
    </message>
    <message>
        <source>First make all videos training videos</source>
        <translation>先把所有视频设为训练视频</translation>
    </message>
    <message>
        <source>Rank verb–noun pairs for clips or stills</source>
        <translation>为短片或图片排列动词–名词对</translation>
    </message>
    <message>
        <source>Files or folders</source>
        <translation>文件或文件夹</translation>
    </message>
    <message>
        <source>Choose among these verbs instead of the project&apos;s</source>
        <translation>从这些动词中选择，而不用项目中的动词</translation>
    </message>
    <message>
        <source>Choose among these nouns instead of the project&apos;s</source>
        <translation>从这些名词中选择，而不用项目中的名词</translation>
    </message>
    <message>
        <source>How many pairs to give: 3, or in JSON 100, unless you say</source>
        <translation>给出多少对：默认 3 对，JSON 中为 100 对</translation>
    </message>
    <message>
        <source>Score how well verbs go with nouns, from 0 to 1</source>
        <translation>为动词与名词的搭配程度评分，从 0 到 1</translation>
    </message>
    <message>
        <source>A table with the columns verb and noun</source>
        <translation>含 verb 和 noun 列的表格</translation>
    </message>
    <message>
        <source>Also use what this project has confirmed and stated</source>
        <translation>同时使用此项目中已确认和已指定的内容</translation>
    </message>
    <message>
        <source>Also learn from these English sentences, one a line</source>
        <translation>同时从这些英语句子中学习，每行一句</translation>
    </message>
    <message>
        <source>List the verbs and nouns with their senses, or say more about them</source>
        <translation>列出动词、名词及其词义，或补充相关信息</translation>
    </message>
    <message>
        <source>Add these verbs</source>
        <translation>添加这些动词</translation>
    </message>
    <message>
        <source>Add these nouns</source>
        <translation>添加这些名词</translation>
    </message>
    <message>
        <source>Link verbs by this copy of VerbNet, a ZIP archive or a folder</source>
        <translation>按这份 VerbNet（ZIP 压缩包或文件夹）关联动词</translation>
    </message>
    <message>
        <source>Learn what goes together from these English sentences, one a line</source>
        <translation>从这些英语句子中学习搭配，每行一句</translation>
    </message>
    <message>
        <source>State that a pair makes sense</source>
        <translation>指定某个搭配合理</translation>
    </message>
    <message>
        <source>State that it does not</source>
        <translation>指定某个搭配不合理</translation>
    </message>
    <message>
        <source>Say more about words</source>
        <translation>补充词语信息</translation>
    </message>
    <message>
        <source>No trained recogniser is in use, so this goes by the words alone. See train --method dark.</source>
        <translation>没有启用已训练的识别器，因此只依据词语本身。参见 train --method dark。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>%1 (unseen)</source>
        <translation>%1（未见）</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>词性</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>词义</translation>
    </message>
    <message>
        <source>has not been aligned, so its doubts are unknown.</source>
        <translation>尚未对齐，因此不确定度未知。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Doubt, s</source>
        <translation>不确定度（秒）</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>%1 (spot check)</source>
        <translation>%1（抽查）</translation>
    </message>
    <message>
        <source>%1 is a typical video. Confirming all of it first teaches where you put boundaries.</source>
        <translation>%1 是一个典型视频。先完整确认它，模型就能学会您如何划定边界。</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>No step is likely to be wrong.</source>
        <translation>没有发现可能有误的步骤。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已抽查</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Boundary error</source>
        <translation>边界误差</translation>
    </message>
    <message>
        <source>No model has been trained yet.</source>
        <translation>尚未训练任何模型。</translation>
    </message>
    <message>
        <source>Say which model to export, with --version.</source>
        <translation>请用 --version 指定要导出的模型。</translation>
    </message>
    <message>
        <source>The method %1 has no recipe %2.</source>
        <translation>方法 %1 没有名为 %2 的方案。</translation>
    </message>
    <message>
        <source>Wrote version %1 to %2.</source>
        <translation>已将版本 %1 写入 %2。</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>被试</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>There is no display to open the window on. See --help for the commands.</source>
        <translation>没有可用于打开窗口的显示器。各命令请见 --help。</translation>
    </message>
    <message>
        <source>Stopped. What was finished is kept; run the command again to go on.</source>
        <translation>已停止。已完成的部分会保留；再次运行该命令即可继续。</translation>
    </message>
    <message>
        <source>Note at frame %1:</source>
        <translation>第 %1 帧的备注：</translation>
    </message>
    <message>
        <source>A boundary cannot be deleted. Merge its segments, or select one to delete.</source>
        <translation>边界无法删除。请合并两侧的片段，或选中其中一个再删除。</translation>
    </message>
    <message>
        <source>steps: %1</source>
        <translation>步骤：%1</translation>
    </message>
    <message>
        <source>Copy the steps of</source>
        <translation>复制以下视频的步骤</translation>
    </message>
    <message>
        <source>Add a tier…</source>
        <translation>添加层…</translation>
    </message>
    <message>
        <source>Name of the new tier, such as &quot;left hand&quot;:</source>
        <translation>新层的名称，例如“左手”：</translation>
    </message>
    <message>
        <source>Rename this tier…</source>
        <translation>重命名此层…</translation>
    </message>
    <message>
        <source>Name of this tier:</source>
        <translation>此层的名称：</translation>
    </message>
    <message>
        <source>Delete this tier</source>
        <translation>删除此层</translation>
    </message>
    <message>
        <source>Note (clear it to remove it):</source>
        <translation>备注（清空即移除）：</translation>
    </message>
    <message>
        <source>Remove the mark at frame %1?</source>
        <translation>要移除第 %1 帧的标记吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Accept and go on, or mark a boundary while playing</source>
        <translation>接受并继续，或在播放时标记边界</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Next doubtful boundary</source>
        <translation>下一个不确定的边界</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Review across all videos</source>
        <translation>跨所有视频审核</translation>
    </message>
    <message>
        <source>Cancel the move, or deselect</source>
        <translation>取消移动或取消选择</translation>
    </message>
    <message>
        <source>Confirm the transition</source>
        <translation>确认此过渡</translation>
    </message>
    <message>
        <source>Confirm the segment</source>
        <translation>确认此片段</translation>
    </message>
    <message>
        <source>Confirm the whole video</source>
        <translation>确认整个视频</translation>
    </message>
    <message>
        <source>The step starts at the playhead</source>
        <translation>步骤从播放头处开始</translation>
    </message>
    <message>
        <source>The step ends after the playhead</source>
        <translation>步骤在播放头之后结束</translation>
    </message>
    <message>
        <source>The step is at the playhead</source>
        <translation>步骤位于播放头处</translation>
    </message>
    <message>
        <source>Remove pins</source>
        <translation>移除锚点</translation>
    </message>
    <message>
        <source>Open or close a gap</source>
        <translation>打开或闭合间隙</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Split at the playhead</source>
        <translation>在播放头处拆分</translation>
    </message>
    <message>
        <source>Merge with the next segment</source>
        <translation>与下一个片段合并</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>添加备注…</translation>
    </message>
    <message>
        <source>Set or remove a flag</source>
        <translation>设置或移除旗标</translation>
    </message>
    <message>
        <source>Type a step</source>
        <translation>输入步骤</translation>
    </message>
    <message>
        <source>Choose a label by name…</source>
        <translation>按名称选择标签…</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>标签…</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Make the step optional or required</source>
        <translation>将步骤设为可选或必需</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>上移步骤</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>下移步骤</translation>
    </message>
    <message>
        <source>Paste a list of steps</source>
        <translation>粘贴步骤列表</translation>
    </message>
    <message>
        <source>Copy steps from another video…</source>
        <translation>从其他视频复制步骤…</translation>
    </message>
    <message>
        <source>Copy from…</source>
        <translation>复制自…</translation>
    </message>
    <message>
        <source>Label keys relabel</source>
        <translation>标签键用于更改标签</translation>
    </message>
    <message>
        <source>Label keys write steps</source>
        <translation>标签键用于写入步骤</translation>
    </message>
    <message>
        <source>Label keys code by hand</source>
        <translation>标签键用于手动编码</translation>
    </message>
    <message>
        <source>The language changes when you next start Warpline.</source>
        <translation>语言将在下次启动 Warpline 时更改。</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Train a network on all transcripts and corrections, in the background</source>
        <translation>在后台用所有步骤表和修正训练网络</translation>
    </message>
    <message>
        <source>Suggest transcripts for videos with none</source>
        <translation>为没有步骤表的视频建议步骤表</translation>
    </message>
    <message>
        <source>Suggest transcripts</source>
        <translation>建议步骤表</translation>
    </message>
    <message>
        <source>Subjects and test videos…</source>
        <translation>被试和测试视频…</translation>
    </message>
    <message>
        <source>Test videos…</source>
        <translation>测试视频…</translation>
    </message>
    <message>
        <source>Import a model…</source>
        <translation>导入模型…</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Retrain the recogniser</source>
        <translation>重新训练识别器</translation>
    </message>
    <message>
        <source>Retrain recogniser</source>
        <translation>重新训练识别器</translation>
    </message>
    <message>
        <source>Learn verbs and nouns from all examples and confirmed segments, in the background</source>
        <translation>在后台从所有样例和已确认的片段中学习动词和名词</translation>
    </message>
    <message>
        <source>Link verbs by a copy of VerbNet…</source>
        <translation>按 VerbNet 关联动词…</translation>
    </message>
    <message>
        <source>VerbNet…</source>
        <translation>VerbNet…</translation>
    </message>
    <message>
        <source>Learn what goes together from captions…</source>
        <translation>从图像描述中学习搭配…</translation>
    </message>
    <message>
        <source>Captions…</source>
        <translation>图像描述…</translation>
    </message>
    <message>
        <source>Accept the suggested action</source>
        <translation>接受建议的动作</translation>
    </message>
    <message>
        <source>Mark the next suggested action</source>
        <translation>选中下一个建议的动作</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Compute wherever is faster</source>
        <translation>在较快的设备上计算</translation>
    </message>
    <message>
        <source>Compute on the processor</source>
        <translation>在处理器上计算</translation>
    </message>
    <message>
        <source>Compute on the graphics card (CUDA)</source>
        <translation>在显卡上计算（CUDA）</translation>
    </message>
    <message>
        <source>Learn afresh and align all</source>
        <translation>重新学习并全部对齐</translation>
    </message>
    <message>
        <source>Align all</source>
        <translation>全部对齐</translation>
    </message>
    <message>
        <source>Accuracy by label…</source>
        <translation>各标签的准确率…</translation>
    </message>
    <message>
        <source>Draw a region for this video</source>
        <translation>为此视频绘制区域</translation>
    </message>
    <message>
        <source>Draw a region for this tier</source>
        <translation>为此层绘制区域</translation>
    </message>
    <message>
        <source>Use the whole picture</source>
        <translation>使用整个画面</translation>
    </message>
    <message>
        <source>Use appearance as well as motion</source>
        <translation>同时使用外观和运动</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Loop the segment</source>
        <translation>循环播放片段</translation>
    </message>
    <message>
        <source>Play the segment</source>
        <translation>播放片段</translation>
    </message>
    <message>
        <source>Play around the boundary</source>
        <translation>播放边界前后</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>One second back</source>
        <translation>后退一秒</translation>
    </message>
    <message>
        <source>One second forward</source>
        <translation>前进一秒</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>Next segment</source>
        <translation>下一个片段</translation>
    </message>
    <message>
        <source>Previous segment</source>
        <translation>上一个片段</translation>
    </message>
    <message>
        <source>Next boundary</source>
        <translation>下一个边界</translation>
    </message>
    <message>
        <source>Previous boundary</source>
        <translation>上一个边界</translation>
    </message>
    <message>
        <source>Warpline projects (*.warpline)</source>
        <translation>Warpline 项目 (*.warpline)</translation>
    </message>
    <message>
        <source>Go to video</source>
        <translation>转到视频</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Try the synthetic sample</source>
        <translation>试用合成演示项目</translation>
    </message>
    <message>
        <source>Add videos or transcripts…</source>
        <translation>添加视频或步骤表…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add timed annotations…</source>
        <translation>添加带时间的标注…</translation>
    </message>
    <message>
        <source>Find moved videos…</source>
        <translation>查找已移动的视频…</translation>
    </message>
    <message>
        <source>Remove this video from the project</source>
        <translation>从项目中移除此视频</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>There is no need to save: every change is saved as you make it.</source>
        <translation>无需保存：每次更改都会即时保存。</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>历史记录…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>标签…</translation>
    </message>
    <message>
        <source>Find a label…</source>
        <translation>查找标签…</translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation>查找标签</translation>
    </message>
    <message>
        <source>Find notes and flags</source>
        <translation>查找备注和旗标</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知识</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Next video</source>
        <translation>下一个视频</translation>
    </message>
    <message>
        <source>Previous video</source>
        <translation>上一个视频</translation>
    </message>
    <message>
        <source>Go to video…</source>
        <translation>转到视频…</translation>
    </message>
    <message>
        <source>Tier above</source>
        <translation>上一层</translation>
    </message>
    <message>
        <source>Tier below</source>
        <translation>下一层</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the whole video</source>
        <translation>显示整个视频</translation>
    </message>
    <message>
        <source>Heatmap shows costs, not chances</source>
        <translation>热图显示代价而非概率</translation>
    </message>
    <message>
        <source>Compare with the previous alignment</source>
        <translation>与上一次对齐比较</translation>
    </message>
    <message>
        <source>Compare with a folder of true labels…</source>
        <translation>与真值标签文件夹比较…</translation>
    </message>
    <message>
        <source>Folder of true labels</source>
        <translation>真值标签文件夹</translation>
    </message>
    <message>
        <source>Compare with another annotator&apos;s project…</source>
        <translation>与其他标注者的项目比较…</translation>
    </message>
    <message>
        <source>Another annotator&apos;s project</source>
        <translation>其他标注者的项目</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>查找命令…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <translation>键盘快捷键…</translation>
    </message>
    <message>
        <source>A label needs a name of at most %1 characters.</source>
        <translation>标签需要一个不超过 %1 个字符的名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means a gap, so it cannot be a label.</source>
        <translation>“%1”表示间隙，不能用作标签。</translation>
    </message>
    <message>
        <source>has no tier &quot;%1&quot;. Its tiers are: %2.</source>
        <translation>没有名为“%1”的层。现有的层：%2。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>is larger than the %1 MB allowed for text.</source>
        <translation>超过了文本文件 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>不是 UTF-8 文本。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>1 video</source>
        <translation>1 个视频</translation>
    </message>
    <message numerus="yes">
        <source>%n videos</source>
        <translation>
            <numerusform>%n 个视频</numerusform>
        </translation>
    </message>
    <message>
        <source>1 example</source>
        <translation>1 个样例</translation>
    </message>
    <message numerus="yes">
        <source>%n examples</source>
        <translation>
            <numerusform>%n 个样例</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm boundary</source>
        <translation>确认边界</translation>
    </message>
    <message>
        <source>Move boundary</source>
        <translation>移动边界</translation>
    </message>
    <message>
        <source>Move segment</source>
        <translation>移动片段</translation>
    </message>
    <message>
        <source>Pin start</source>
        <translation>锚定起点</translation>
    </message>
    <message>
        <source>Pin end</source>
        <translation>锚定终点</translation>
    </message>
    <message>
        <source>Pin step</source>
        <translation>锚定步骤</translation>
    </message>
    <message>
        <source>Confirm transition</source>
        <translation>确认过渡</translation>
    </message>
    <message>
        <source>This optional step was left out. Pin it to a frame, or delete it.</source>
        <translation>此可选步骤已被略去。请把它锚定到某一帧，或将其删除。</translation>
    </message>
    <message>
        <source>Confirm segment</source>
        <translation>确认片段</translation>
    </message>
    <message>
        <source>Confirm video</source>
        <translation>确认视频</translation>
    </message>
    <message>
        <source>Close gap</source>
        <translation>闭合间隙</translation>
    </message>
    <message>
        <source>Open gap</source>
        <translation>打开间隙</translation>
    </message>
    <message>
        <source>Put the playhead inside a segment to split it.</source>
        <translation>请把播放头移到片段内部再拆分。</translation>
    </message>
    <message>
        <source>Split segment</source>
        <translation>拆分片段</translation>
    </message>
    <message>
        <source>There is no later segment to merge with.</source>
        <translation>后面没有可合并的片段。</translation>
    </message>
    <message>
        <source>Merge segments</source>
        <translation>合并片段</translation>
    </message>
    <message>
        <source>A transcript can have at most %1 steps.</source>
        <translation>一个步骤表最多只能有 %1 个步骤。</translation>
    </message>
    <message>
        <source>That leaves too few frames in the video for the steps around it.</source>
        <translation>这样留给前后步骤的帧数太少。</translation>
    </message>
    <message>
        <source>That contradicts a pin: step %1, &quot;%2&quot;, starts at frame %3.</source>
        <translation>这与锚点矛盾：步骤 %1“%2”从第 %3 帧开始。</translation>
    </message>
    <message>
        <source>That contradicts a pin: step %1, &quot;%2&quot;, ends at frame %3.</source>
        <translation>这与锚点矛盾：步骤 %1“%2”在第 %3 帧结束。</translation>
    </message>
    <message>
        <source>That contradicts a pin: step %1, &quot;%2&quot;, covers frame %3.</source>
        <translation>这与锚点矛盾：步骤 %1“%2”包含第 %3 帧。</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 个搭配</translation>
    </message>
    <message>
        <source>Call %1 possible</source>
        <translation>将%1设为可能</translation>
    </message>
    <message>
        <source>Call %1 impossible</source>
        <translation>将%1设为不可能</translation>
    </message>
    <message>
        <source>Leave %1 to the model</source>
        <translation>将%1交由模型判断</translation>
    </message>
    <message>
        <source>Choose the sense of “%1”</source>
        <translation>选择“%1”的词义</translation>
    </message>
    <message>
        <source>Link “%1” and “%2”</source>
        <translation>关联“%1”和“%2”</translation>
    </message>
    <message>
        <source>Unlink “%1” and “%2”</source>
        <translation>取消“%1”和“%2”的关联</translation>
    </message>
    <message>
        <source>Add verbs</source>
        <translation>添加动词</translation>
    </message>
    <message>
        <source>Add nouns</source>
        <translation>添加名词</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>“%1” comes from labels, and goes when they do.</source>
        <translation>“%1”来自标签，删除这些标签后才会消失。</translation>
    </message>
    <message>
        <source>Choose a VerbNet</source>
        <translation>选择 VerbNet</translation>
    </message>
    <message>
        <source>Choose captions</source>
        <translation>选择图像描述</translation>
    </message>
    <message>
        <source>A tier needs a name that no other tier of this video has.</source>
        <translation>层需要一个与此视频其他层不同的名称。</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>Merge labels</source>
        <translation>合并标签</translation>
    </message>
    <message>
        <source>Edit label</source>
        <translation>编辑标签</translation>
    </message>
    <message>
        <source>Rename label</source>
        <translation>重命名标签</translation>
    </message>
    <message>
        <source>Delete label</source>
        <translation>删除标签</translation>
    </message>
    <message>
        <source>This label is in use. Merge it into another instead.</source>
        <translation>此标签正在使用。请改为把它合并到其他标签。</translation>
    </message>
    <message>
        <source>Remove mark</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Add tier</source>
        <translation>添加层</translation>
    </message>
    <message>
        <source>Rename tier</source>
        <translation>重命名层</translation>
    </message>
    <message>
        <source>A video keeps at least one tier.</source>
        <translation>视频至少要保留一层。</translation>
    </message>
    <message>
        <source>Delete tier</source>
        <translation>删除层</translation>
    </message>
    <message>
        <source>This video is aligned by its own features, so a region would change nothing.</source>
        <translation>此视频按其自带的特征对齐，因此区域不起作用。</translation>
    </message>
    <message>
        <source>Draw region</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Remove video</source>
        <translation>移除视频</translation>
    </message>
    <message>
        <source>the split &quot;%1&quot; is not train or test.</source>
        <translation>划分“%1”既不是 train 也不是 test。</translation>
    </message>
    <message>
        <source>%1 to learn from, and %2 to test on.</source>
        <translation>%1用于学习，%2 个用于测试。</translation>
    </message>
    <message>
        <source>there is no video or subject &quot;%1&quot;.</source>
        <translation>没有名为“%1”的视频或被试。</translation>
    </message>
    <message>
        <source>names no videos.</source>
        <translation>未列出任何视频。</translation>
    </message>
    <message>
        <source>needs a header with the column video, and subject or split.</source>
        <translation>表头需要有 video 列，以及 subject 或 split 列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in both train and test.</source>
        <translation>“%1”同时出现在 train 和 test 中。</translation>
    </message>
    <message>
        <source>Change subjects and test videos</source>
        <translation>更改被试和测试视频</translation>
    </message>
    <message>
        <source>The running segment starts later, at frame %1. Stop it first.</source>
        <translation>进行中的片段开始得更晚，在第 %1 帧。请先结束它。</translation>
    </message>
    <message>
        <source>This tier is being coded by hand. Confirm the whole video first, or add a tier.</source>
        <translation>此层正在手动编码。请先确认整个视频，或添加一层。</translation>
    </message>
    <message>
        <source>Insert step</source>
        <translation>插入步骤</translation>
    </message>
    <message>
        <source>Insert steps</source>
        <translation>插入多个步骤</translation>
    </message>
    <message>
        <source>Write step</source>
        <translation>写入步骤</translation>
    </message>
    <message>
        <source>Delete step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Reorder steps</source>
        <translation>调整步骤顺序</translation>
    </message>
    <message>
        <source>Change label</source>
        <translation>更改标签</translation>
    </message>
    <message>
        <source>Make step optional</source>
        <translation>将步骤设为可选</translation>
    </message>
    <message>
        <source>Make step required</source>
        <translation>将步骤设为必需</translation>
    </message>
    <message>
        <source>This tier has a transcript. Add a tier to code by hand.</source>
        <translation>此层已有步骤表。如需手动编码，请添加一层。</translation>
    </message>
    <message>
        <source>Code segment</source>
        <translation>编码片段</translation>
    </message>
    <message>
        <source>Mark event</source>
        <translation>标记事件</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Add flag</source>
        <translation>添加旗标</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>the download was cut off.</source>
        <translation>下载中断。</translation>
    </message>
    <message>
        <source>is missing, damaged or not the one from %1.</source>
        <translation>缺失、已损坏或并非来自 %1。</translation>
    </message>
    <message>
        <source>Waiting for another download</source>
        <translation>正在等待另一个下载</translation>
    </message>
    <message>
        <source>it has not been downloaded, and HF_HUB_OFFLINE is set.</source>
        <translation>尚未下载，且已设置 HF_HUB_OFFLINE。</translation>
    </message>
    <message>
        <source>what was downloaded is not %1 of %2.</source>
        <translation>下载到的内容不是 %2 的 %1。</translation>
    </message>
    <message>
        <source>is not a NumPy .npy file.</source>
        <translation>不是 NumPy 的 .npy 文件。</translation>
    </message>
    <message>
        <source>is damaged: its header cannot be read.</source>
        <translation>已损坏：无法读取文件头。</translation>
    </message>
    <message>
        <source>is truncated: it holds fewer values than its header says.</source>
        <translation>不完整：数值个数少于文件头所述。</translation>
    </message>
    <message>
        <source>does not hold plain numbers. Save it as an array of floats.</source>
        <translation>内容不是普通数值。请保存为浮点数组。</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>为空。</translation>
    </message>
    <message>
        <source>has %1 axes, but features have two: time and width.</source>
        <translation>有 %1 个轴，而特征应有两个：时间和维数。</translation>
    </message>
    <message>
        <source>NaN (not a number)</source>
        <translation>NaN（非数值）</translation>
    </message>
    <message>
        <source>an infinite or overlarge value</source>
        <translation>无穷大或过大的值</translation>
    </message>
    <message>
        <source>has %1 at row %2, column %3.</source>
        <translation>第 %2 行第 %3 列为 %1。</translation>
    </message>
    <message>
        <source>The model %1 could not be had: %2</source>
        <translation>无法获取模型 %1：%2</translation>
    </message>
    <message>
        <source>is missing. If it has moved, import it from its new place.</source>
        <translation>缺失。如果已移动，请从新位置导入。</translation>
    </message>
    <message>
        <source>has changed since it was imported. Import it again.</source>
        <translation>导入后已被更改。请重新导入。</translation>
    </message>
    <message>
        <source>is larger than a file of annotations may be (%1 MB).</source>
        <translation>超过了标注文件的大小上限（%1 MB）。</translation>
    </message>
    <message>
        <source>needs a header with the columns file, frame, kind, x, y, width and height.</source>
        <translation>表头需要有 file、frame、kind、x、y、width 和 height 列。</translation>
    </message>
    <message>
        <source>it has a document type, which ELAN&apos;s files never do.</source>
        <translation>含有文档类型声明，而 ELAN 文件从不包含它。</translation>
    </message>
    <message>
        <source>it is not an ELAN file.</source>
        <translation>不是 ELAN 文件。</translation>
    </message>
    <message>
        <source>a time is not a number of milliseconds.</source>
        <translation>某个时间不是毫秒数。</translation>
    </message>
    <message>
        <source>an annotation repeats an id, or names a time slot that is not there.</source>
        <translation>某条标注的 ID 重复，或引用了不存在的时间点。</translation>
    </message>
    <message>
        <source>an annotation refers to one that is not there, or to itself.</source>
        <translation>某条标注引用了不存在的标注或其自身。</translation>
    </message>
    <message>
        <source>is a file. An export needs a folder.</source>
        <translation>是一个文件。导出需要文件夹。</translation>
    </message>
    <message>
        <source>belongs to the project, so an export cannot replace it.</source>
        <translation>属于此项目，导出不能替换它。</translation>
    </message>
    <message>
        <source>already exists, and is not an unchanged export. Nothing was written.</source>
        <translation>已存在，且不是未经改动的导出结果。未写入任何内容。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>A table of segments, for spreadsheets</source>
        <translation>片段表格，用于电子表格</translation>
    </message>
    <message>
        <source>Annotation files for ELAN</source>
        <translation>ELAN 标注文件</translation>
    </message>
    <message>
        <source>TextGrids for Praat</source>
        <translation>Praat 的 TextGrid 文件</translation>
    </message>
    <message>
        <source>WebVTT subtitles, for browsers and players</source>
        <translation>WebVTT 字幕，用于浏览器和播放器</translation>
    </message>
    <message>
        <source>SubRip subtitles, for players</source>
        <translation>SubRip 字幕，用于播放器</translation>
    </message>
    <message>
        <source>One label a frame, as MS-TCN reads it</source>
        <translation>每帧一个标签，供 MS-TCN 读取</translation>
    </message>
    <message>
        <source>MS-TCN&apos;s own code cannot read a video name with a dot in it.</source>
        <translation>MS-TCN 自身的代码无法读取含有点号的视频名称。</translation>
    </message>
    <message>
        <source>there is no such folder.</source>
        <translation>文件夹不存在。</translation>
    </message>
    <message>
        <source>needs a header with the columns verb and noun.</source>
        <translation>表头需要有 verb 和 noun 列。</translation>
    </message>
    <message>
        <source>a word is longer than %1 characters.</source>
        <translation>某个词超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain whole number from 0.</source>
        <translation>“%1”不是普通的非负整数。</translation>
    </message>
    <message>
        <source>needs a header with the columns video, step, edge and frame.</source>
        <translation>表头需要有 video、step、edge 和 frame 列。</translation>
    </message>
    <message>
        <source>the edge &quot;%1&quot; is not start, end or inside.</source>
        <translation>edge 的值“%1”不是 start、end 或 inside。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the %2.</source>
        <translation>“%1”不能作为 %2 的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range with a label, such as &quot;1-30 take_cup&quot;.</source>
        <translation>“%1”不是“1-30 take_cup”这样带标签的范围。</translation>
    </message>
    <message>
        <source>has a new label on most lines, so it seems to be a transcript. Import it without --annotations.</source>
        <translation>大多数行都是新的标签，看起来是步骤表。请不加 --annotations 导入。</translation>
    </message>
    <message>
        <source>a cue&apos;s times cannot be read.</source>
        <translation>无法读取某条字幕的时间。</translation>
    </message>
    <message>
        <source>a cell runs over several rows. Is a closing quotation mark missing?</source>
        <translation>某个单元格跨了多行。是否缺少右引号？</translation>
    </message>
    <message>
        <source>a text in quotation marks is missing.</source>
        <translation>缺少带引号的文本。</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing.</source>
        <translation>缺少右引号。</translation>
    </message>
    <message>
        <source>a number is missing.</source>
        <translation>缺少一个数字。</translation>
    </message>
    <message>
        <source>is a binary TextGrid. Save it from Praat as a text file.</source>
        <translation>是二进制 TextGrid。请在 Praat 中另存为文本文件。</translation>
    </message>
    <message>
        <source>it is not a TextGrid, or is a chronological one. Save it from Praat as a text file.</source>
        <translation>不是 TextGrid，或是按时间顺序格式保存的。请在 Praat 中另存为文本文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken as a title, not as a step.</source>
        <translation>“%1”被视为标题，而非步骤。</translation>
    </message>
    <message>
        <source>a step is longer than %1 characters. Write one step a line.</source>
        <translation>某个步骤超过了 %1 个字符。请每行写一个步骤。</translation>
    </message>
    <message>
        <source>has more than the %1 steps allowed in one transcript.</source>
        <translation>超过了每个步骤表 %1 个步骤的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no heading. Write one step a row, and put a step with a comma in quotation marks.</source>
        <translation>“%1”没有列标题。请每行写一个步骤，含逗号的步骤要加引号。</translation>
    </message>
    <message>
        <source>a step runs over several lines. Is a closing quotation mark missing?</source>
        <translation>某个步骤跨了多行。是否缺少右引号？</translation>
    </message>
    <message>
        <source>this step names no video.</source>
        <translation>此步骤没有指明视频。</translation>
    </message>
    <message>
        <source>the columns are unclear. Head two of them &quot;video&quot; and &quot;step&quot;.</source>
        <translation>各列含义不明。请把其中两列的标题设为“video”和“step”。</translation>
    </message>
    <message>
        <source>the transcript is empty.</source>
        <translation>步骤表为空。</translation>
    </message>
    <message>
        <source>a label is longer than %1 characters.</source>
        <translation>某个标签超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>the vocabulary is empty.</source>
        <translation>词表为空。</translation>
    </message>
    <message>
        <source>holds no words.</source>
        <translation>不含任何词语。</translation>
    </message>
    <message>
        <source>holds more than %1 words.</source>
        <translation>含有超过 %1 个词语。</translation>
    </message>
    <message>
        <source>more than %1 annotations overlap.</source>
        <translation>有超过 %1 条标注相互重叠。</translation>
    </message>
    <message>
        <source>Left out, for starting after the end of %1 or after their own: %2.</source>
        <translation>因起点晚于 %1 的结尾或晚于自身的终点而略去：%2 条。</translation>
    </message>
    <message>
        <source>a value of the box is not a number.</source>
        <translation>边界框的某个值不是数字。</translation>
    </message>
    <message>
        <source>the box names no video or example of the project, or several.</source>
        <translation>边界框没有对应项目中的任何视频或样例，或对应了多个。</translation>
    </message>
    <message>
        <source>the box lies outside the picture, or on a frame that is not there.</source>
        <translation>边界框位于画面之外，或位于不存在的帧上。</translation>
    </message>
    <message>
        <source> Left out for this: %1.</source>
        <translation> 因此略去：%1 个。</translation>
    </message>
    <message>
        <source>is a still, which is imported only as an example, from VERB/NOUN folders.</source>
        <translation>是一张图片。图片只能作为样例从“动词/名词”文件夹导入。</translation>
    </message>
    <message>
        <source>and the clips like it lie in VERB/NOUN folders, so they count as examples. To annotate them instead, import the files themselves, or add --no-examples.</source>
        <translation>及同类短片位于“动词/名词”文件夹中，因此被视为样例。如需标注它们，请直接导入这些文件，或加上 --no-examples。</translation>
    </message>
    <message>
        <source>Reading examples</source>
        <translation>正在读取样例</translation>
    </message>
    <message>
        <source>holds no videos, .npy features or transcripts, and no stills in VERB/NOUN folders.</source>
        <translation>不含视频、.npy 特征或步骤表，也没有位于“动词/名词”文件夹中的图片。</translation>
    </message>
    <message>
        <source>holds timed annotations, so it was not taken as a transcript.</source>
        <translation>含有带时间的标注，因此未被当作步骤表。</translation>
    </message>
    <message>
        <source> The nearest name is &quot;%1&quot;.</source>
        <translation> 最接近的名称是“%1”。</translation>
    </message>
    <message>
        <source>there is no video named &quot;%1&quot; for this transcript.</source>
        <translation>没有与此步骤表对应的名为“%1”的视频。</translation>
    </message>
    <message>
        <source> A table for several videos needs columns headed &quot;video&quot; and &quot;step&quot;.</source>
        <translation> 用于多个视频的表格需要标题为“video”和“step”的列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3.</source>
        <translation>“%1”可能指 %2，也可能指 %3。</translation>
    </message>
    <message>
        <source>the transcript of &quot;%1&quot; is empty.</source>
        <translation>“%1”的步骤表为空。</translation>
    </message>
    <message>
        <source>was not used for &quot;%1&quot;, which has a transcript in %2.</source>
        <translation>未用于“%1”，因为它在 %2 中已有步骤表。</translation>
    </message>
    <message>
        <source>was not read. If it holds transcripts, save it as CSV or plain text.</source>
        <translation>未被读取。如果其中有步骤表，请另存为 CSV 或纯文本。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>cannot be read, or lies more than %1 folders deep.</source>
        <translation>无法读取，或嵌套超过 %1 级文件夹。</translation>
    </message>
    <message>
        <source>has more steps (%1) than &quot;%3&quot; has frames (%2).</source>
        <translation>步骤数（%1）多于“%3”的帧数（%2）。</translation>
    </message>
    <message>
        <source>seems to give a label for each frame. A transcript lists each step once.</source>
        <translation>似乎为每一帧都给出了标签。步骤表中每个步骤只列一次。</translation>
    </message>
    <message>
        <source>is a second transcript for one tier of &quot;%1&quot;.</source>
        <translation>是“%1”同一层的第二个步骤表。</translation>
    </message>
    <message>
        <source>its new steps do not fit between the pins of &quot;%1&quot;.</source>
        <translation>新步骤无法放入“%1”的锚点之间。</translation>
    </message>
    <message>
        <source>differs from the project&apos;s transcript at steps that have been corrected, so it was not used. Edit the transcript in the window.</source>
        <translation>在已修正的步骤处与项目中的步骤表不同，因此未被采用。请在窗口中编辑步骤表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the vocabulary. The nearest is &quot;%2&quot;.</source>
        <translation>“%1”不在词表中。最接近的是“%2”。</translation>
    </message>
    <message>
        <source>features hold no times. Give their frame rate with --fps.</source>
        <translation>特征不含时间信息。请用 --fps 给出帧率。</translation>
    </message>
    <message>
        <source>now has %1 frames, but the work on it was done with %2. Put the old file back, or import this one under another name.</source>
        <translation>现在有 %1 帧，但此前的工作基于 %2 帧。请放回旧文件，或用其他名称导入此文件。</translation>
    </message>
    <message>
        <source>its features are %1 wide, but the project&apos;s others are %2 wide.</source>
        <translation>其特征为 %1 维，而项目中的其他特征为 %2 维。</translation>
    </message>
    <message>
        <source>its features are %1 wide, and at most %2 are allowed.</source>
        <translation>其特征为 %1 维，而上限为 %2 维。</translation>
    </message>
    <message>
        <source>was spread evenly over its video, which gives %1 samples a second, not %2.</source>
        <translation>已均匀分布到整个视频上，即每秒 %1 个采样，而非 %2 个。</translation>
    </message>
    <message>
        <source>The graphics card failed (%1), so the processor did the work.</source>
        <translation>显卡出错（%1），已改由处理器完成计算。</translation>
    </message>
    <message>
        <source>Recognition takes at most %1 verbs and as many nouns.</source>
        <translation>识别最多支持 %1 个动词和同样多的名词。</translation>
    </message>
    <message>
        <source>is larger than a file of captions may be (%1 MB).</source>
        <translation>超过了图像描述文件的大小上限（%1 MB）。</translation>
    </message>
    <message>
        <source>holds no English sentences with a verb and its object.</source>
        <translation>不含带动词及其宾语的英语句子。</translation>
    </message>
    <message>
        <source>Learning what goes together</source>
        <translation>正在学习搭配</translation>
    </message>
    <message>
        <source>Reading words</source>
        <translation>正在读取词语</translation>
    </message>
    <message>
        <source>holds none of VerbNet&apos;s XML files.</source>
        <translation>不含 VerbNet 的 XML 文件。</translation>
    </message>
    <message>
        <source>is missing, damaged or not a ZIP archive.</source>
        <translation>缺失、已损坏或不是 ZIP 压缩包。</translation>
    </message>
    <message>
        <source>is damaged.</source>
        <translation>已损坏。</translation>
    </message>
    <message>
        <source>holds more than %1 MB of XML, so it is not VerbNet.</source>
        <translation>含有超过 %1 MB 的 XML，因此不是 VerbNet。</translation>
    </message>
    <message>
        <source>VerbNet&apos;s class of %1</source>
        <translation>%1 的 VerbNet 类别</translation>
    </message>
    <message>
        <source>holds no WordNet. Install the package wordnet-base, or set WNSEARCHDIR.</source>
        <translation>不含 WordNet。请安装 wordnet-base 软件包，或设置 WNSEARCHDIR。</translation>
    </message>
    <message>
        <source>uses a codec (%1) that the installed FFmpeg cannot decode.</source>
        <translation>使用了已安装的 FFmpeg 无法解码的编码格式（%1）。</translation>
    </message>
    <message>
        <source>there is no such file. If it has moved, import it from its new place.</source>
        <translation>文件不存在。如果已移动，请从新位置导入。</translation>
    </message>
    <message>
        <source>is damaged, cut short or not a video.</source>
        <translation>已损坏、不完整或不是视频。</translation>
    </message>
    <message>
        <source>has no video in it.</source>
        <translation>不含视频。</translation>
    </message>
    <message>
        <source>has no sound in it.</source>
        <translation>不含声音。</translation>
    </message>
    <message>
        <source>is damaged: %1.</source>
        <translation>已损坏：%1。</translation>
    </message>
    <message>
        <source>stores no frame times, so they follow from a rate of %1 a second.</source>
        <translation>未存储帧时间，因此按每秒 %1 帧推算。</translation>
    </message>
    <message>
        <source>its header says %1 frames a second but it has %2</source>
        <translation>文件头声明每秒 %1 帧，实际为 %2 帧</translation>
    </message>
    <message>
        <source>frames seem to be missing (gaps: %1)</source>
        <translation>似乎有丢帧（%1 处）</translation>
    </message>
    <message>
        <source>%1. Each frame keeps its own true time.</source>
        <translation>%1。每一帧都保留其真实时间。</translation>
    </message>
    <message>
        <source>is damaged: no frame of it can be decoded.</source>
        <translation>已损坏：没有任何一帧可以解码。</translation>
    </message>
    <message>
        <source>is damaged near frame %1. Copy it again, or convert it to keep what can be read.</source>
        <translation>在第 %1 帧附近损坏。请重新复制，或转换格式以保留可读的部分。</translation>
    </message>
    <message>
        <source>The installed FFmpeg cannot convert this video&apos;s pixel format.</source>
        <translation>已安装的 FFmpeg 无法转换此视频的像素格式。</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1.</source>
        <translation>无法作为图片读取：%1。</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，版本 %2</translation>
    </message>
    <message>
        <source>has more steps than frames.</source>
        <translation>步骤数多于帧数。</translation>
    </message>
    <message>
        <source>never changes, so its steps could only be spread evenly.</source>
        <translation>始终没有变化，因此各步骤只能均匀分布。</translation>
    </message>
    <message>
        <source>Looking at pictures</source>
        <translation>正在查看画面</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>There are no verbs to choose from. Add labels, examples or a list of verbs.</source>
        <translation>没有可供选择的动词。请添加标签、样例或动词列表。</translation>
    </message>
    <message>
        <source>Working out new words</source>
        <translation>正在推算新词</translation>
    </message>
    <message>
        <source>%1 has pins, which another transcript would lose. Unpin them first.</source>
        <translation>%1 有锚点，更换步骤表会使其丢失。请先移除锚点。</translation>
    </message>
    <message>
        <source>“%1” may be “%2”</source>
        <translation>“%1”可能是“%2”</translation>
    </message>
    <message>
        <source>“%1” may be missing at the end</source>
        <translation>末尾可能缺少“%1”</translation>
    </message>
    <message>
        <source>“%1” may be missing before “%2”</source>
        <translation>“%2”之前可能缺少“%1”</translation>
    </message>
    <message>
        <source>“%1” may not have happened</source>
        <translation>“%1”可能没有发生</translation>
    </message>
    <message>
        <source>“%1” may come after “%2”</source>
        <translation>“%1”可能在“%2”之后</translation>
    </message>
    <message>
        <source>“%1” seems to make no sense</source>
        <translation>“%1”似乎不合理</translation>
    </message>
    <message>
        <source>Its transcript may be swapped with that of %1</source>
        <translation>其步骤表可能与 %1 的互换了</translation>
    </message>
    <message>
        <source>The transcript of %1 fits it better</source>
        <translation>%1 的步骤表与它更相符</translation>
    </message>
    <message>
        <source>Swap transcripts</source>
        <translation>交换步骤表</translation>
    </message>
    <message>
        <source>Take another video&apos;s transcript</source>
        <translation>采用其他视频的步骤表</translation>
    </message>
    <message>
        <source>start of video</source>
        <translation>视频开头</translation>
    </message>
    <message>
        <source>end of video</source>
        <translation>视频结尾</translation>
    </message>
    <message>
        <source>Restore earlier version</source>
        <translation>恢复早期版本</translation>
    </message>
    <message>
        <source>was changed by another window or command, so this change was not made.</source>
        <translation>已被其他窗口或命令更改，因此本次更改未生效。</translation>
    </message>
    <message>
        <source>is not a Warpline project.</source>
        <translation>不是 Warpline 项目。</translation>
    </message>
    <message>
        <source>was saved by a newer version of Warpline (format %1; this one reads up to %2). Update Warpline to open it.</source>
        <translation>由较新版本的 Warpline 保存（格式 %1；本版本最高支持 %2）。请更新 Warpline 后再打开。</translation>
    </message>
    <message>
        <source>is damaged. Restore it from a backup.</source>
        <translation>已损坏。请从备份恢复。</translation>
    </message>
    <message>
        <source>cannot be saved because the disk is full. All earlier work is intact.</source>
        <translation>磁盘已满，无法保存。此前的工作完好无损。</translation>
    </message>
    <message>
        <source>cannot be changed because it or its folder is read-only. All earlier work is intact.</source>
        <translation>文件或其文件夹为只读，无法更改。此前的工作完好无损。</translation>
    </message>
    <message>
        <source>cannot be opened. Check that its folder exists and that you may write there.</source>
        <translation>无法打开。请检查其文件夹是否存在，以及您是否有写入权限。</translation>
    </message>
    <message>
        <source>cannot be read or saved. The disk may be full or disconnected.</source>
        <translation>无法读取或保存。磁盘可能已满或已断开。</translation>
    </message>
    <message>
        <source>is busy in another program. Try again when that has finished.</source>
        <translation>正被其他程序占用。请等其结束后重试。</translation>
    </message>
    <message>
        <source>the database reports: %1.</source>
        <translation>数据库报告：%1。</translation>
    </message>
    <message>
        <source>is a folder, not a project. A project is one file, such as NAME.warpline.</source>
        <translation>是文件夹，不是项目。项目是单个文件，例如 NAME.warpline。</translation>
    </message>
    <message>
        <source>there is no such project. The import command makes one.</source>
        <translation>项目不存在。可用 import 命令创建。</translation>
    </message>
    <message>
        <source>Scoring on confirmed work</source>
        <translation>正在用已确认的内容评分</translation>
    </message>
    <message>
        <source>was saved by a newer version of Warpline.</source>
        <translation>由较新版本的 Warpline 保存。</translation>
    </message>
    <message>
        <source>is not a Warpline model.</source>
        <translation>不是 Warpline 模型。</translation>
    </message>
    <message>
        <source>%1% against %2%</source>
        <translation>%1% 对比 %2%</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>学习来源</translation>
    </message>
    <message>
        <source>On test videos</source>
        <translation>测试视频得分</translation>
    </message>
    <message>
        <source>placing %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>recognising</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>%1, imported</source>
        <translation>%1，已导入</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Expected accuracy: %1.</source>
        <translation>预期准确率：%1。</translation>
    </message>
    <message>
        <source>The accuracy is unknown until %1 transitions are confirmed.</source>
        <translation>确认 %1 个过渡之后才能得知准确率。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Scoring the spot check</source>
        <translation>正在为抽查评分</translation>
    </message>
    <message>
        <source>there is no step %1. Steps count from 0, and this video has %2.</source>
        <translation>没有步骤 %1。步骤从 0 开始计数，此视频共有 %2 个。</translation>
    </message>
    <message>
        <source>frame %1 leaves the step outside the video, which has %2 frames.</source>
        <translation>第 %1 帧会使该步骤超出视频范围，视频共有 %2 帧。</translation>
    </message>
    <message>
        <source>That contradicts a pin: this edge of step %1 is at frame %2.</source>
        <translation>这与锚点矛盾：步骤 %1 的这一端位于第 %2 帧。</translation>
    </message>
    <message>
        <source>the project has no video &quot;%1&quot; to pin.</source>
        <translation>项目中没有可锚定的视频“%1”。</translation>
    </message>
    <message>
        <source>Add pins</source>
        <translation>添加锚点</translation>
    </message>
    <message>
        <source>No new pins.</source>
        <translation>没有新的锚点。</translation>
    </message>
    <message>
        <source>Pins read: %1. Changed %2.</source>
        <translation>已读取 %1 个锚点。已更改 %2。</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>正在对齐</translation>
    </message>
    <message>
        <source>Verbs were not checked against their nouns. %1</source>
        <translation>未检查动词与名词是否搭配。%1</translation>
    </message>
    <message>
        <source>There is no CUDA device to use: %1.</source>
        <translation>没有可用的 CUDA 设备：%1。</translation>
    </message>
    <message>
        <source>no video has a transcript, so there is nothing to align.</source>
        <translation>所有视频都没有步骤表，因此无可对齐。</translation>
    </message>
    <message>
        <source>has only test videos and suggested transcripts, so there is nothing to learn from.</source>
        <translation>只有测试视频和建议的步骤表，因此没有可供学习的内容。</translation>
    </message>
    <message>
        <source>Aligned %1.</source>
        <translation>已对齐 %1。</translation>
    </message>
    <message>
        <source>Aligned %1 on %2.</source>
        <translation>已在 %2 上对齐 %1。</translation>
    </message>
    <message>
        <source>%1 No transcript yet: %2.</source>
        <translation>%1 尚无步骤表：%2。</translation>
    </message>
    <message>
        <source>Analysed %1; %2 needed nothing.</source>
        <translation>已分析 %1；%2无需处理。</translation>
    </message>
    <message>
        <source>Going on with motion alone, since the image model could not be had: %1</source>
        <translation>无法获取图像模型，将只使用运动继续：%1</translation>
    </message>
    <message>
        <source>Measuring motion</source>
        <translation>正在测量运动</translation>
    </message>
    <message>
        <source>Measuring appearance</source>
        <translation>正在测量外观</translation>
    </message>
    <message>
        <source>Loading features</source>
        <translation>正在加载特征</translation>
    </message>
    <message>
        <source>Checking transcripts</source>
        <translation>正在检查步骤表</translation>
    </message>
    <message>
        <source>has not been aligned, so there is no model to check it with.</source>
        <translation>尚未对齐，因此没有可用于检查的模型。</translation>
    </message>
    <message>
        <source>has no labels for &quot;%1&quot;.</source>
        <translation>没有“%1”的标签。</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>There is no format named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的格式。</translation>
    </message>
    <message>
        <source>was left out, because this format cannot mark time as unreviewed.</source>
        <translation>已略去，因为此格式无法标明未审核的时间。</translation>
    </message>
    <message>
        <source>was left out, because it has not been aligned.</source>
        <translation>已略去，因为尚未对齐。</translation>
    </message>
    <message>
        <source>was changed after it was aligned. Align again for the best result.</source>
        <translation>对齐后已被更改。重新对齐可获得最佳结果。</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>已将 %1导出到 %2。</translation>
    </message>
    <message>
        <source>%1 A person has reviewed all of it.</source>
        <translation>%1 全部内容均已经人工审核。</translation>
    </message>
    <message>
        <source>%1 Of that, %2 has not been reviewed (%3 of %4 frames).</source>
        <translation>%1 其中 %2 未经人工审核（%4 帧中的 %3 帧）。</translation>
    </message>
    <message>
        <source>has no confirmed work that this format can hold.</source>
        <translation>没有此格式能够容纳的已确认内容。</translation>
    </message>
    <message>
        <source>has nothing to export yet. Align it first.</source>
        <translation>还没有可导出的内容。请先对齐。</translation>
    </message>
    <message>
        <source>there is no video named &quot;%1&quot; for it, or there are several. Import the video first, or name it with --video.</source>
        <translation>没有与之对应的名为“%1”的视频，或有多个。请先导入视频，或用 --video 指定。</translation>
    </message>
    <message>
        <source>holds no annotations.</source>
        <translation>不含标注。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Files of annotations read: %1. New segments and marks: %2.</source>
        <translation>已读取 %1 个标注文件。新增片段和标记：%2。</translation>
    </message>
    <message>
        <source>holds no timed annotations. Name a table by itself.</source>
        <translation>不含带时间的标注。表格文件需单独指定。</translation>
    </message>
    <message>
        <source>Importing annotations</source>
        <translation>正在导入标注</translation>
    </message>
    <message>
        <source>Reading videos</source>
        <translation>正在读取视频</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>1 transcript</source>
        <translation>1 个步骤表</translation>
    </message>
    <message numerus="yes">
        <source>%n transcripts</source>
        <translation>
            <numerusform>%n 个步骤表</numerusform>
        </translation>
    </message>
    <message>
        <source>No new videos or transcripts.</source>
        <translation>没有新的视频或步骤表。</translation>
    </message>
    <message>
        <source>Imported %1 and %2.</source>
        <translation>已导入 %1和 %2。</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Dropped %1, gone or now videos.</source>
        <translation>已丢弃 %1，它们已不存在或已成为视频。</translation>
    </message>
    <message>
        <source>Boxes: %1.</source>
        <translation>边界框：%1。</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>已更新 %1。</translation>
    </message>
    <message>
        <source>Labels from the vocabulary: %1.</source>
        <translation>来自词表的标签：%1。</translation>
    </message>
    <message>
        <source>The features are %1 wide.</source>
        <translation>特征为 %1 维。</translation>
    </message>
    <message>
        <source>needs a project with its videos or examples.</source>
        <translation>需要一个含有相应视频或样例的项目。</translation>
    </message>
    <message>
        <source>Drawing the synthetic sample</source>
        <translation>正在绘制合成演示项目</translation>
    </message>
    <message>
        <source>holds no clips or stills.</source>
        <translation>不含短片或图片。</translation>
    </message>
    <message>
        <source>Looking for videos</source>
        <translation>正在查找视频</translation>
    </message>
    <message>
        <source>Relink videos</source>
        <translation>重新链接视频</translation>
    </message>
    <message>
        <source>has no file of the same name in %1.</source>
        <translation>在 %1 中没有同名文件。</translation>
    </message>
    <message>
        <source>has %1 frames, but %3 has %2.</source>
        <translation>有 %1 帧，而 %3 有 %2 帧。</translation>
    </message>
    <message>
        <source>holds no predictions.</source>
        <translation>不含预测结果。</translation>
    </message>
    <message>
        <source>not scored, for lack of a prediction: %1, such as &quot;%2&quot;.</source>
        <translation>因缺少预测而未评分：%1，例如“%2”。</translation>
    </message>
    <message>
        <source>there is nothing to learn the actions from. Give some videos a transcript, or import a model.</source>
        <translation>没有可用于学习动作的内容。请为一些视频提供步骤表，或导入模型。</translation>
    </message>
    <message>
        <source>is too short for any known transcript.</source>
        <translation>太短，容纳不下任何已知的步骤表。</translation>
    </message>
    <message>
        <source>Every video has a transcript already.</source>
        <translation>每个视频都已有步骤表。</translation>
    </message>
    <message>
        <source>Suggested transcripts for %1.</source>
        <translation>已为 %1建议步骤表。</translation>
    </message>
    <message>
        <source>%1 Training first usually gives better ones.</source>
        <translation>%1 先训练通常能得到更好的结果。</translation>
    </message>
    <message>
        <source>no transcript</source>
        <translation>无步骤表</translation>
    </message>
    <message>
        <source>not aligned</source>
        <translation>未对齐</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>aligned</source>
        <translation>已对齐</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>training needs at least %1 videos with a transcript, besides test videos, and the tier &quot;%2&quot; has %3.</source>
        <translation>除测试视频外，训练至少需要 %1 个有步骤表的视频，而层“%2”只有 %3 个。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>training failed, because its loss stopped being a number. The model in use is unchanged.</source>
        <translation>训练失败，因为损失变成了非数值。使用中的模型保持不变。</translation>
    </message>
    <message>
        <source>Carried on from a checkpoint.</source>
        <translation>已从检查点继续。</translation>
    </message>
    <message>
        <source>Version %1 is in use. It is unchecked, since there is no confirmed work to score it on.</source>
        <translation>已启用版本 %1。由于没有可用于评分的已确认内容，它尚未验证。</translation>
    </message>
    <message>
        <source>Version %1 is in use: %2 before, on confirmed work that it did not see.</source>
        <translation>已启用版本 %1：在它未见过的已确认内容上，新旧得分为 %2。</translation>
    </message>
    <message>
        <source>Version %1 is kept but not used: %2 before, on confirmed work that it did not see.</source>
        <translation>版本 %1 已保留但未启用：在它未见过的已确认内容上，新旧得分为 %2。</translation>
    </message>
    <message>
        <source>Nothing was trained.</source>
        <translation>未进行任何训练。</translation>
    </message>
    <message>
        <source>no video has a transcript, so there is nothing to train on.</source>
        <translation>所有视频都没有步骤表，因此没有可用于训练的内容。</translation>
    </message>
    <message>
        <source>Scoring the new version</source>
        <translation>正在为新版本评分</translation>
    </message>
    <message>
        <source>a recogniser needs at least %1 examples or confirmed segments with pictures, and there are %2. </source>
        <translation>识别器至少需要 %1 个样例或带画面的已确认片段，目前有 %2 个。</translation>
    </message>
    <message>
        <source>Training the recogniser</source>
        <translation>正在训练识别器</translation>
    </message>
    <message>
        <source>Training failed, because its loss stopped being a number. The model in use is unchanged.</source>
        <translation>训练失败，因为损失变成了非数值。使用中的模型保持不变。</translation>
    </message>
    <message>
        <source>There is no version %1. The project has %2.</source>
        <translation>没有版本 %1。项目共有 %2 个版本。</translation>
    </message>
    <message>
        <source>features of width %1</source>
        <translation>%1 维特征</translation>
    </message>
    <message>
        <source>video with no features of its own</source>
        <translation>不带特征的视频</translation>
    </message>
    <message>
        <source>is for other labels, such as &quot;%1&quot;. It lacks %2 of the %3 here, such as &quot;%4&quot;.</source>
        <translation>适用于其他标签，例如“%1”。它缺少此处 %3 个标签中的 %2 个，例如“%4”。</translation>
    </message>
    <message>
        <source>is for %1, and this project has %2.</source>
        <translation>适用于%1，而此项目的情况是：%2。</translation>
    </message>
    <message>
        <source>no videos</source>
        <translation>没有视频</translation>
    </message>
    <message>
        <source>is there already. Choose another name, or add --overwrite.</source>
        <translation>已存在。请选择其他名称，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>is there already, and is not a model. Choose another name.</source>
        <translation>已存在，且不是模型。请选择其他名称。</translation>
    </message>
    <message>
        <source>is larger than a model may be (%1 MB).</source>
        <translation>超过了模型的大小上限（%1 MB）。</translation>
    </message>
    <message>
        <source>%1 found: %2</source>
        <translation>%1 被找到：%2</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 被误判为 %2：%3</translation>
    </message>
    <message>
        <source>%1 missed: %2</source>
        <translation>%1 被遗漏：%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2中的 %1</translation>
    </message>
    <message>
        <source>%1, %2 to %3: %4</source>
        <translation>%1，%2 至 %3：%4</translation>
    </message>
    <message>
        <source>back to an earlier label</source>
        <translation>回到较早的标签</translation>
    </message>
    <message>
        <source>on to a later label</source>
        <translation>进到较晚的标签</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2：%3</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>Each row is a label that you confirmed. Its cells show, in percent, what the model makes of that time without your pins.</source>
        <translation>每行是您确认过的一个标签。各单元格以百分比显示，没有您的锚点时模型会把这段时间判为什么。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>The share of each label&apos;s confirmed time that the model finds without your pins.</source>
        <translation>在每个标签已确认的时间中，模型不靠您的锚点就能找到的比例。</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long each label&apos;s segments last, confirmed or not. One that stands apart may be a mistake.</source>
        <translation>每个标签的片段持续多久，无论是否已确认。明显偏离的可能是错误。</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Which label follows which. A thicker arrow is a more common step.</source>
        <translation>哪个标签跟在哪个之后。箭头越粗越常见。</translation>
    </message>
    <message>
        <source>(no noun)</source>
        <translation>（无名词）</translation>
    </message>
    <message>
        <source>Graphviz could not lay out the graph.</source>
        <translation>Graphviz 无法对关系图进行布局。</translation>
    </message>
    <message>
        <source>Warpline</source>
        <translation>Warpline</translation>
    </message>
    <message>
        <source>No steps yet. Type or paste them under Transcript, or code by hand.</source>
        <translation>还没有步骤。请在“步骤表”中输入或粘贴，或手动编码。</translation>
    </message>
    <message>
        <source>%1 (running)</source>
        <translation>%1（进行中）</translation>
    </message>
    <message>
        <source>The cache in %1 holds %2, and its limit is %3.</source>
        <translation>%1 中的缓存占用 %2，上限为 %3。</translation>
    </message>
    <message>
        <source>Warpline is offline, and downloads nothing.</source>
        <translation>Warpline 处于离线状态，不会下载任何内容。</translation>
    </message>
    <message>
        <source>Warpline downloads a pretrained model when it first needs one.</source>
        <translation>Warpline 会在首次需要预训练模型时下载它。</translation>
    </message>
    <message>
        <source>needs a number of gigabytes, such as 20 or 0.5</source>
        <translation>需要一个以 GB 为单位的数，例如 20 或 0.5</translation>
    </message>
    <message>
        <source>Show, limit, clear or move the cache, or work offline</source>
        <translation>显示、限制、清空或移动缓存，或离线工作</translation>
    </message>
    <message>
        <source>The project whose cache is meant, instead of the shared one</source>
        <translation>操作此项目的缓存，而非共享缓存</translation>
    </message>
    <message>
        <source>Remove all but the downloaded models</source>
        <translation>移除已下载模型以外的所有内容</translation>
    </message>
    <message>
        <source>From now on, keep each cache within this many gigabytes</source>
        <translation>从现在起，将每个缓存限制在此 GB 数以内</translation>
    </message>
    <message>
        <source>Keep what is derived from this project&apos;s footage beside it, or in the shared cache</source>
        <translation>把从本项目视频素材得出的数据存放在项目旁，或存放在共享缓存中</translation>
    </message>
    <message>
        <source>From now on, forbid downloads or allow them</source>
        <translation>从现在起禁止或允许下载</translation>
    </message>
    <message>
        <source>Spread the work over N tasks of a Slurm job array</source>
        <translation>把工作分配给 Slurm 作业数组中的 N 个任务</translation>
    </message>
    <message>
        <source>Options for sbatch, after --, such as -- --partition=short --time=30</source>
        <translation>传给 sbatch 的选项，写在 -- 之后，例如 -- --partition=short --time=30</translation>
    </message>
    <message>
        <source>The frame rate of .npy features that have no video, or of Label Studio&apos;s config</source>
        <translation>没有视频的 .npy 特征的帧率，或 Label Studio 配置中的帧率</translation>
    </message>
    <message>
        <source>Take timed annotations, in any known format, instead of transcripts</source>
        <translation>导入带时间的标注（任何已知格式），而非步骤表</translation>
    </message>
    <message>
        <source>Take their times as they are, as rough hints to refine, or not at all</source>
        <translation>原样采用其时间、将其作为待细化的粗略提示，或完全不采用</translation>
    </message>
    <message>
        <source>For mstcn, also write features with a column a frame</source>
        <translation>对于 mstcn，同时写出特征，每帧一列</translation>
    </message>
    <message>
        <source>Only say what the format would lose</source>
        <translation>只说明该格式会丢失哪些内容</translation>
    </message>
    <message>
        <source>Write one HTML page on progress, labels, agreement and effort</source>
        <translation>生成一个 HTML 页面，汇总进度、标签、一致性和工作量</translation>
    </message>
    <message>
        <source>The page to write. The default is NAME.html beside the project</source>
        <translation>要写入的页面。默认为项目旁的 NAME.html</translation>
    </message>
    <message>
        <source>Copies to measure agreement with, beside those that have been merged</source>
        <translation>除已合并的副本外，还要与之衡量一致性的副本</translation>
    </message>
    <message>
        <source>Put pictures from the videos into the page</source>
        <translation>在页面中加入视频画面</translation>
    </message>
    <message>
        <source>Draw a chart of the Analysis page</source>
        <translation>绘制“分析”页面中的一张图表</translation>
    </message>
    <message>
        <source>The picture to write, ending in .png, .svg or .pdf</source>
        <translation>要写入的图片，扩展名为 .png、.svg 或 .pdf</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>哪一张图表</translation>
    </message>
    <message>
        <source>Bring in the work from other copies of the project</source>
        <translation>并入项目其他副本中的工作</translation>
    </message>
    <message>
        <source>The other copies, which are only read</source>
        <translation>其他副本，只会被读取</translation>
    </message>
    <message>
        <source>Settle the conflicts that a merge has put in the queue</source>
        <translation>解决合并时加入队列的冲突</translation>
    </message>
    <message>
        <source>Whose version to keep</source>
        <translation>保留哪一方的版本</translation>
    </message>
    <message>
        <source>Only in this video</source>
        <translation>仅限此视频</translation>
    </message>
    <message>
        <source>Only those with this annotator</source>
        <translation>仅限与此标注者的冲突</translation>
    </message>
    <message>
        <source>Measure how far annotators agree</source>
        <translation>衡量标注者之间的一致性</translation>
    </message>
    <message>
        <source>The other annotators&apos; projects</source>
        <translation>其他标注者的项目</translation>
    </message>
    <message>
        <source>Compare only this tier</source>
        <translation>只比较此层</translation>
    </message>
    <message>
        <source>Compare with another tier of the same project instead</source>
        <translation>改为与同一项目的另一层比较</translation>
    </message>
    <message>
        <source>Make a copy that shows neither suggestions nor anyone&apos;s work</source>
        <translation>创建一个既不显示建议、也不显示任何人工作的副本</translation>
    </message>
    <message>
        <source>The new project file</source>
        <translation>新的项目文件</translation>
    </message>
    <message>
        <source>Leave out the lists of steps too</source>
        <translation>同时略去步骤列表</translation>
    </message>
    <message>
        <source>%1 Choose another place, or add --overwrite.</source>
        <translation>%1 请选择其他位置，或加上 --overwrite。</translation>
    </message>
    <message>
        <source>This format keeps all of these segments, with their status, marks and details.</source>
        <translation>此格式会保留所有这些片段及其状态、标记和详细信息。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>%1 (conflict with %2)</source>
        <translation>%1（与 %2 冲突）</translation>
    </message>
    <message>
        <source>Run align to bring the suggestions up to date.</source>
        <translation>请运行 align 以更新建议。</translation>
    </message>
    <message>
        <source>Name another annotator&apos;s project, or another tier with --with-tier.</source>
        <translation>请指定其他标注者的项目，或用 --with-tier 指定另一层。</translation>
    </message>
    <message>
        <source>Made the blind copy %1.</source>
        <translation>已创建盲标副本 %1。</translation>
    </message>
    <message>
        <source>Modifiers, subject and variables…</source>
        <translation>修饰符、观察对象和变量…</translation>
    </message>
    <message>
        <source>The cache in %1 now holds %2.</source>
        <translation>%1 中的缓存现在占用 %2。</translation>
    </message>
    <message>
        <source>Clear the %1 in %2? No annotation is lost, but videos will have to be analysed again.</source>
        <translation>要清空 %2 中的 %1 缓存吗？标注不会丢失，但视频需要重新分析。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>The most that a cache may hold, in gigabytes:</source>
        <translation>每个缓存的容量上限（GB）：</translation>
    </message>
    <message>
        <source>Keep the cache beside this project</source>
        <translation>将缓存存放在本项目旁</translation>
    </message>
    <message>
        <source>Limit the cache…</source>
        <translation>限制缓存大小…</translation>
    </message>
    <message>
        <source>Clear the cache…</source>
        <translation>清空缓存…</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>离线工作</translation>
    </message>
    <message>
        <source>What are their times?</source>
        <translation>这些标注的时间属于哪种情况？</translation>
    </message>
    <message>
        <source>Exact: take them as they are</source>
        <translation>精确：原样采用</translation>
    </message>
    <message>
        <source>Rough: let Warpline refine them</source>
        <translation>粗略：由 Warpline 细化</translation>
    </message>
    <message>
        <source>Not needed: take only the order of the steps</source>
        <translation>不需要：只采用步骤的顺序</translation>
    </message>
    <message>
        <source>Save a plot as a picture…</source>
        <translation>将图表保存为图片…</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Save a plot</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Which plot of this page?</source>
        <translation>本页的哪一张图表？</translation>
    </message>
    <message>
        <source>Your name…</source>
        <translation>您的名字…</translation>
    </message>
    <message>
        <source>The name that your edits carry:</source>
        <translation>您所做更改的署名：</translation>
    </message>
    <message>
        <source>Work blind, on a copy</source>
        <translation>在副本上盲标</translation>
    </message>
    <message>
        <source>Measure agreement with a copy…</source>
        <translation>衡量与副本的一致性…</translation>
    </message>
    <message>
        <source>Merge a copy into this project…</source>
        <translation>将副本合并到本项目…</translation>
    </message>
    <message>
        <source>In this conflict, keep this project&apos;s version</source>
        <translation>对此冲突保留本项目的版本</translation>
    </message>
    <message>
        <source>Keep this</source>
        <translation>保留此版本</translation>
    </message>
    <message>
        <source>In this conflict, take the other version</source>
        <translation>对此冲突采用对方的版本</translation>
    </message>
    <message>
        <source>Take this</source>
        <translation>采用此版本</translation>
    </message>
    <message>
        <source>In this video, keep all of this project&apos;s versions</source>
        <translation>在此视频中全部保留本项目的版本</translation>
    </message>
    <message>
        <source>In this video, take all of the other versions</source>
        <translation>在此视频中全部采用对方的版本</translation>
    </message>
    <message>
        <source>Write a report…</source>
        <translation>生成报告…</translation>
    </message>
    <message>
        <source>Write a report with pictures from the videos…</source>
        <translation>生成带视频画面的报告…</translation>
    </message>
    <message>
        <source>is a blind copy, which shows neither suggestions nor other people&apos;s work.</source>
        <translation>是盲标副本，既不显示建议，也不显示他人的工作。</translation>
    </message>
    <message>
        <source>cannot be started. Run this on a machine from which you submit Slurm jobs.</source>
        <translation>无法启动。请在您用来提交 Slurm 作业的计算机上运行此命令。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>sbatch submitted no job. Check the options that were passed to it.</source>
        <translation>sbatch 未提交任何作业。请检查传给它的选项。</translation>
    </message>
    <message>
        <source>is not a work file of this version of Warpline.</source>
        <translation>不是此版本 Warpline 的工作文件。</translation>
    </message>
    <message>
        <source>Segment &quot;%1&quot;</source>
        <translation>片段“%1”</translation>
    </message>
    <message>
        <source>Event &quot;%1&quot; at frame %2</source>
        <translation>第 %2 帧的事件“%1”</translation>
    </message>
    <message>
        <source>Tier &quot;%1&quot;</source>
        <translation>层“%1”</translation>
    </message>
    <message>
        <source>This video</source>
        <translation>此视频</translation>
    </message>
    <message>
        <source>Edit details</source>
        <translation>编辑详细信息</translation>
    </message>
    <message>
        <source>cannot be written, so the setting was not kept.</source>
        <translation>无法写入，因此设置未保存。</translation>
    </message>
    <message>
        <source>it has not been downloaded, and Warpline is set to work offline.</source>
        <translation>尚未下载，而 Warpline 已设为离线工作。</translation>
    </message>
    <message>
        <source>Left out, for having no label: %1.</source>
        <translation>因没有标签而略去：%1 条。</translation>
    </message>
    <message>
        <source>is a folder, which an export cannot replace.</source>
        <translation>是文件夹，导出时无法替换。</translation>
    </message>
    <message>
        <source>cannot be made as a folder. Nothing was written.</source>
        <translation>无法创建为文件夹。未写入任何内容。</translation>
    </message>
    <message>
        <source>Every detail, for scripts and for Warpline</source>
        <translation>全部信息，供脚本和 Warpline 使用</translation>
    </message>
    <message>
        <source>A project for BORIS</source>
        <translation>BORIS 项目</translation>
    </message>
    <message>
        <source>BORIS&apos;s table of starts and stops</source>
        <translation>BORIS 的开始与停止表</translation>
    </message>
    <message>
        <source>BORIS&apos;s table of aggregated events</source>
        <translation>BORIS 的汇总事件表</translation>
    </message>
    <message>
        <source>Tasks and a config for Label Studio</source>
        <translation>Label Studio 的任务和配置</translation>
    </message>
    <message>
        <source>VIA 3&apos;s table of temporal segments</source>
        <translation>VIA 3 的时间片段表</translation>
    </message>
    <message>
        <source>Ground truth as ActivityNet has it</source>
        <translation>ActivityNet 格式的真值</translation>
    </message>
    <message>
        <source>A table as EPIC-KITCHENS has it</source>
        <translation>EPIC-KITCHENS 格式的表格</translation>
    </message>
    <message>
        <source>Ranges of frames as Breakfast has them</source>
        <translation>Breakfast 格式的帧范围</translation>
    </message>
    <message>
        <source>A clip of each segment, in a folder for each label</source>
        <translation>每个片段一个短片，每个标签一个文件夹</translation>
    </message>
    <message>
        <source>The videos with their labels drawn on them</source>
        <translation>画面上叠加了标签的视频</translation>
    </message>
    <message>
        <source>The labels, with their keys, colours and rules</source>
        <translation>标签及其按键、颜色和规则</translation>
    </message>
    <message>
        <source>&quot;%1&quot; runs over several videos whose lengths are not given. Import all of those videos first, or BORIS&apos;s project file instead.</source>
        <translation>“%1”跨越多个未给出时长的视频。请先导入所有这些视频，或改为导入 BORIS 的项目文件。</translation>
    </message>
    <message>
        <source>States in &quot;%1&quot; that lack a start or a stop: %2.</source>
        <translation>“%1”中缺少开始或停止的状态：%2 个。</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep.</source>
        <translation>嵌套深度超过 %1 级。</translation>
    </message>
    <message>
        <source>is not named as a list of test videos, which is the only kind that is needed.</source>
        <translation>从名称看不是测试视频列表，而只有这类列表才是需要的。</translation>
    </message>
    <message>
        <source>is missing, or cannot be unpacked.</source>
        <translation>不存在，或无法解压。</translation>
    </message>
    <message>
        <source>this is not JSON: %1.</source>
        <translation>不是 JSON：%1。</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, a time is missing or is not a number.</source>
        <translation>“%1”中有时间缺失或不是数字。</translation>
    </message>
    <message>
        <source>Results that were left out for having no range or no label: %1.</source>
        <translation>因没有范围或没有标签而略去的结果：%1 条。</translation>
    </message>
    <message>
        <source>counts frames at the frameRate of its labelling config, which it does not give. Put that config beside it as config.xml, or give the rate with --fps.</source>
        <translation>按其标注配置中的 frameRate 计帧，但未给出该值。请把该配置存为 config.xml 放在文件旁，或用 --fps 给出帧率。</translation>
    </message>
    <message>
        <source>was written by a newer version of Warpline. Update Warpline to read it.</source>
        <translation>由较新版本的 Warpline 写入。请更新 Warpline 后再读取。</translation>
    </message>
    <message>
        <source>is in no known format of annotations. Those are ELAN, Praat, WebVTT, SubRip, BORIS, Label Studio&apos;s full JSON, VIA 3, ActivityNet, EPIC-KITCHENS, Charades, Breakfast, MS-TCN, and Warpline&apos;s CSV and JSON.</source>
        <translation>不是已知的标注格式。已知格式有 ELAN、Praat、WebVTT、SubRip、BORIS、Label Studio 的完整 JSON、VIA 3、ActivityNet、EPIC-KITCHENS、Charades、Breakfast、MS-TCN，以及 Warpline 的 CSV 和 JSON。</translation>
    </message>
    <message>
        <source>needs the columns label, and start_frame and end_frame or start_seconds and end_seconds, unless it is a table from BORIS, VIA, EPIC-KITCHENS or Charades.</source>
        <translation>需要有 label 列，以及 start_frame 和 end_frame 列或 start_seconds 和 end_seconds 列，除非它是来自 BORIS、VIA、EPIC-KITCHENS 或 Charades 的表格。</translation>
    </message>
    <message>
        <source>Line %1 was taken for a total, and left out.</source>
        <translation>第 %1 行被视为合计行，已略去。</translation>
    </message>
    <message>
        <source>has frames too short for this format&apos;s times, so some boundaries move.</source>
        <translation>帧的时长小于此格式的时间精度，因此部分边界会移动。</translation>
    </message>
    <message>
        <source>it is for a video of %1 frames, and &quot;%2&quot; has %3.</source>
        <translation>它对应的视频有 %1 帧，而“%2”有 %3 帧。</translation>
    </message>
    <message>
        <source>a video can have at most %1 tiers.</source>
        <translation>一个视频最多只能有 %1 层。</translation>
    </message>
    <message>
        <source>Cut short at the end of %1: %2.</source>
        <translation>在 %1 的结尾处被截断：%2 条。</translation>
    </message>
    <message>
        <source>has other steps than the transcript of %1, which it has replaced. The history still has that.</source>
        <translation>其步骤与 %1 的步骤表不同，已将其替换。原步骤表仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>its frames and its seconds are not the same times in this video. Remove the columns that are wrong.</source>
        <translation>其帧号与秒数在此视频中对应的时间不一致。请移除有误的列。</translation>
    </message>
    <message>
        <source>it labels %1 frames, and its video has %2. Give the rate at which it counts them with --fps.</source>
        <translation>它标注了 %1 帧，而对应的视频有 %2 帧。请用 --fps 给出它计帧所用的帧率。</translation>
    </message>
    <message>
        <source>Warpline report of %1</source>
        <translation>%1 的 Warpline 报告</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Confirmed segments fill the bar, and suggested ones are thinner. On the right is the share that a person has reviewed.</source>
        <translation>已确认的片段填满色条，建议的片段较细。右侧是经人工审核的比例。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Over all tiers, with suggested segments. The colours are those of the bars.</source>
        <translation>统计所有层，包括建议的片段。颜色与色条中的一致。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Time runs from each edit to the next, without breaks of two minutes or more.</source>
        <translation>时间按相邻两次更改的间隔累计，不含两分钟及以上的停顿。</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>videos finished</source>
        <translation>已完成的视频</translation>
    </message>
    <message>
        <source>of video</source>
        <translation>视频总时长</translation>
    </message>
    <message>
        <source>corrections</source>
        <translation>修正次数</translation>
    </message>
    <message>
        <source>spent</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>open conflicts</source>
        <translation>待解决的冲突</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>总时长</translation>
    </message>
    <message>
        <source>Shortest, s</source>
        <translation>最短（秒）</translation>
    </message>
    <message>
        <source>Median, s</source>
        <translation>中位数（秒）</translation>
    </message>
    <message>
        <source>Longest, s</source>
        <translation>最长（秒）</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>No one&apos;s copy with work on the same videos has been merged or compared.</source>
        <translation>尚未合并或比较过任何标注了相同视频的副本。</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正次数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最近更改</translation>
    </message>
    <message>
        <source>both blind</source>
        <translation>双方盲标</translation>
    </message>
    <message>
        <source>one blind</source>
        <translation>一方盲标</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Segment F1, %</source>
        <translation>片段 F1（%）</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Median offset, s</source>
        <translation>偏差中位数（秒）</translation>
    </message>
    <message>
        <source>90% within, s</source>
        <translation>90% 的偏差不超过（秒）</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>工作方式</translation>
    </message>
    <message>
        <source>All such pairs</source>
        <translation>所有同类配对</translation>
    </message>
    <message>
        <source>Assisted annotators may have accepted the same suggestions, so only blind work shows how reliable the labels are.</source>
        <translation>有辅助的标注者可能接受了相同的建议，因此只有盲标才能反映标签的可靠程度。</translation>
    </message>
    <message>
        <source>The steps around their version have changed, so it no longer fits. Keep yours, and correct it by hand.</source>
        <translation>对方版本前后的步骤已更改，因此该版本不再适用。请保留您的版本，再手动修正。</translation>
    </message>
    <message>
        <source>%1 and %2 each have a version of one place. Take one person&apos;s at a time.</source>
        <translation>%1 和 %2 对同一处各有一个版本。请一次只采用一个人的版本。</translation>
    </message>
    <message>
        <source>Keep own version</source>
        <translation>保留自己的版本</translation>
    </message>
    <message>
        <source>Take a colleague&apos;s version</source>
        <translation>采用同事的版本</translation>
    </message>
    <message>
        <source>was changed in both copies, and stays as it is here. %1 has it as &quot;%2&quot;.</source>
        <translation>在两个副本中都被更改，此处保持不变。在 %1 的副本中为“%2”。</translation>
    </message>
    <message>
        <source>Merge the work of %1</source>
        <translation>合并 %1 的工作</translation>
    </message>
    <message>
        <source>was changed in both copies, and stays as it is here.</source>
        <translation>在两个副本中都被更改，此处保持不变。</translation>
    </message>
    <message>
        <source>was removed in one copy and worked on in the other, so it is kept.</source>
        <translation>在一个副本中被移除，但在另一个副本中被编辑过，因此予以保留。</translation>
    </message>
    <message>
        <source>has %1 frames here and %2 in the other copy, so nothing was merged.</source>
        <translation>在此处有 %1 帧，在另一个副本中有 %2 帧，因此未合并任何内容。</translation>
    </message>
    <message>
        <source>is another file of the same name and length in the other copy. Undo the merge if it shows something else.</source>
        <translation>在另一个副本中是名称和时长相同的另一个文件。如果其内容不同，请撤销合并。</translation>
    </message>
    <message>
        <source>was not analysed, because its task failed or was cancelled. Run the command again to do what is missing.</source>
        <translation>未被分析，因为其任务失败或被取消。请再次运行该命令以补全缺少的部分。</translation>
    </message>
    <message>
        <source>Slurm job %1 is waiting</source>
        <translation>Slurm 作业 %1 正在等待</translation>
    </message>
    <message>
        <source>Slurm job %1 is analysing</source>
        <translation>Slurm 作业 %1 正在分析</translation>
    </message>
    <message>
        <source>Task %1 left no log. It was cancelled before it began, or its node cannot see the cache.</source>
        <translation>任务 %1 没有留下日志。它在开始前已被取消，或其节点无法访问缓存。</translation>
    </message>
    <message>
        <source>Task %1 did not finish. Its log ends:
%2</source>
        <translation>任务 %1 未完成。其日志的结尾为：
%2</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>正在分析</translation>
    </message>
    <message>
        <source>Suggested segments that will look like confirmed ones: %1.</source>
        <translation>将与已确认片段无法区分的建议片段：%1 个。</translation>
    </message>
    <message>
        <source>Tiers below the first, which will be left out: %1.</source>
        <translation>第一层以下将被略去的层：%1 个。</translation>
    </message>
    <message>
        <source>Tiers whose uncoded time will look like background: %1.</source>
        <translation>未编码时段将显示为背景的层：%1 个。</translation>
    </message>
    <message>
        <source>Segments that may run together with one of the same label: %1.</source>
        <translation>可能与同标签片段连成一体的片段：%1 个。</translation>
    </message>
    <message>
        <source>Events that will be left out: %1.</source>
        <translation>将被略去的事件：%1 个。</translation>
    </message>
    <message>
        <source>Notes and flags that will be left out: %1.</source>
        <translation>将被略去的备注和旗标：%1 个。</translation>
    </message>
    <message>
        <source>Segments and events that will lose their modifiers or comments: %1.</source>
        <translation>将丢失修饰符或注释的片段和事件：%1 个。</translation>
    </message>
    <message>
        <source>Videos that will lose their variables: %1.</source>
        <translation>将丢失变量的视频：%1 个。</translation>
    </message>
    <message>
        <source>Undecided conflicts, of which only this project&apos;s side will be written: %1.</source>
        <translation>只会写入本项目版本的待解决冲突：%1 个。</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>正在收集</translation>
    </message>
    <message>
        <source>was left out, because it has features and no pictures.</source>
        <translation>已略去，因为它只有特征，没有画面。</translation>
    </message>
    <message>
        <source>has features of another kind than &quot;%1&quot;, so they cannot be trained on together.</source>
        <translation>其特征与“%1”的种类不同，因此不能一起用于训练。</translation>
    </message>
    <message>
        <source>Exported the labels to %1.</source>
        <translation>已将标签导出到 %1。</translation>
    </message>
    <message>
        <source>Features go only with the format mstcn.</source>
        <translation>特征只能随 mstcn 格式导出。</translation>
    </message>
    <message>
        <source>Left out, since the project lacks them: %1, such as &quot;%2&quot;.</source>
        <translation>因不在项目中而略去：%1，例如“%2”。</translation>
    </message>
    <message>
        <source>cannot be removed: %1.</source>
        <translation>无法移除：%1。</translation>
    </message>
    <message>
        <source>cannot be made. Check that you may write there.</source>
        <translation>无法创建。请检查您是否有该位置的写入权限。</translation>
    </message>
    <message>
        <source>Moving the cache</source>
        <translation>正在移动缓存</translation>
    </message>
    <message>
        <source>is in use or holds other files, so the project&apos;s cache stays there.</source>
        <translation>正在使用或含有其他文件，因此项目的缓存仍留在那里。</translation>
    </message>
    <message>
        <source>There is nothing to compare: no part of a video has been reviewed separately by two people.</source>
        <translation>没有可比较的内容：没有任何一段视频由两个人分别审核过。</translation>
    </message>
    <message>
        <source>Start blind</source>
        <translation>开始盲标</translation>
    </message>
    <message>
        <source>Merged the work of %1. Tiers changed: %2. Conflicts to decide: %3.</source>
        <translation>已合并 %1 的工作。更改的层：%2 个。待解决的冲突：%3 个。</translation>
    </message>
    <message>
        <source>Conflicts decided: %1.</source>
        <translation>已解决的冲突：%1 个。</translation>
    </message>
    <message>
        <source>has no video &quot;%1&quot;.</source>
        <translation>没有名为“%1”的视频。</translation>
    </message>
    <message>
        <source>already exists. A blind copy needs a new file.</source>
        <translation>已存在。盲标副本需要一个新文件。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在生成报告</translation>
    </message>
    <message>
        <source>Wrote the report to %1.</source>
        <translation>已将报告写入 %1。</translation>
    </message>
    <message>
        <source>needs the ending .png, .svg or .pdf.</source>
        <translation>扩展名须为 .png、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>While label keys relabel, %1 stays with the command “%2”. You can change that under Help, Keyboard shortcuts.</source>
        <translation>标签键用于更改标签时，%1 仍属于命令“%2”。您可以在“帮助”的“键盘快捷键”中更改。</translation>
    </message>
    <message>
        <source>Your edits carry the name %1.</source>
        <translation>您的编辑将署名为 %1。</translation>
    </message>
    <message>
        <source>Events that will be left out, because their label is also a segment&apos;s: %1.</source>
        <translation>因标签与片段相同而将被略去的事件：%1。</translation>
    </message>
    <message>
        <source>Videos with frames too short for this format&apos;s times, whose boundaries may move: %1.</source>
        <translation>帧长短于此格式的时间精度、边界可能移动的视频：%1。</translation>
    </message>
    <message>
        <source>%1 has nothing new.</source>
        <translation>%1 中没有新内容。</translation>
    </message>
    <message>
        <source>has no conflict with &quot;%1&quot;.</source>
        <translation>没有与“%1”的冲突。</translation>
    </message>
    <message>
        <source>is truncated. Copy it again, or convert it to keep what can be read.</source>
        <translation>不完整。请重新复制，或转换格式以保留可读的部分。</translation>
    </message>
</context>
<context>
    <name>warpline::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>whole video</source>
        <translation>整个视频</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Drag to move the boundary.
With Shift, only this side moves, which opens a gap.</source>
        <translation>拖动可移动边界。
按住 Shift 时只移动这一侧，从而打开间隙。</translation>
    </message>
    <message>
        <source>%1
%2 to %3, %4</source>
        <translation>%1
%2 至 %3，%4</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>未确认</translation>
    </message>
</context>
<context>
    <name>warpline::TranscriptPanel</name>
    <message>
        <source>Transcript</source>
        <translation>步骤表</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>New step</source>
        <translation>新步骤</translation>
    </message>
    <message>
        <source>Type a step and press Enter, or paste a list</source>
        <translation>输入步骤后按 Enter，或粘贴列表</translation>
    </message>
</context>
<context>
    <name>warpline::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 / %2   frame %3</source>
        <translation>%1 / %2   第 %3 帧</translation>
    </message>
    <message>
        <source>What a label&apos;s key does</source>
        <translation>标签键的作用</translation>
    </message>
</context>
<context>
    <name>warpline::VersionsPanel</name>
    <message>
        <source>Use this one</source>
        <translation>启用此版本</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>A score is the share of confirmed frames, or clips, that a version gets right without having seen them, against the model before it.</source>
        <translation>得分是某个版本在未见过的已确认帧或短片上判断正确的比例，并与此前的模型对比。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The aligner alone</source>
        <translation>仅用对齐器</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Training. You can go on annotating.</source>
        <translation>正在训练。您可以继续标注。</translation>
    </message>
    <message>
        <source>How version %1 learned, in nats.</source>
        <translation>版本 %1 的学习过程，单位为奈特。</translation>
    </message>
    <message>
        <source>Press Retrain to train a network on this project.</source>
        <translation>点击“重新训练”，即可用此项目训练网络。</translation>
    </message>
    <message>
        <source>A blind copy trains no models.</source>
        <translation>盲标副本不训练模型。</translation>
    </message>
</context>
<context>
    <name>warpline::VideoList</name>
    <message>
        <source>file missing</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>about %1 right</source>
        <translation>约 %1 正确</translation>
    </message>
    <message>
        <source>%1 confirmed</source>
        <translation>已确认 %1</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
</context>
<context>
    <name>warpline::WordPanel</name>
    <message>
        <source>Borrows from</source>
        <translation>借鉴自</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消关联</translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation>移除词语</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>词义</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Also forgets its imported examples. Their files stay.</source>
        <translation>同时移除其导入的样例。样例文件会保留。</translation>
    </message>
    <message>
        <source>Link to…</source>
        <translation>关联到…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>已关联</translation>
    </message>
    <message>
        <source>No word chosen</source>
        <translation>未选择词语</translation>
    </message>
    <message>
        <source>Click a word to see its sense, its examples and what it borrows from.</source>
        <translation>点击词语，可查看其词义、样例及借鉴来源。</translation>
    </message>
    <message>
        <source>Not one of your words. It joins those that are.</source>
        <translation>这不是您的词语，只用于连接您的词语。</translation>
    </message>
    <message>
        <source>Unseen: the project has no example of it.</source>
        <translation>未见：项目中没有它的样例。</translation>
    </message>
    <message>
        <source>Unseen until you retrain. It has %1.</source>
        <translation>重新训练之前仍属未见。它有 %1。</translation>
    </message>
    <message>
        <source>Seen, with %1.</source>
        <translation>已见，有 %1。</translation>
    </message>
    <message>
        <source>It has no sense from WordNet, so it goes by its spelling and its links.</source>
        <translation>它在 WordNet 中没有词义，因此依据其拼写和关联。</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>%1 (%2% alike)</source>
        <translation>%1（相似度 %2%）</translation>
    </message>
</context>
</TS>
