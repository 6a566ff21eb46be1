//! An assignment as a SCORM 1.2 package: the single file, with a script that runs first and speaks to the platform.

use crate::record::zipped;
use crate::text::escaped;

#[derive(Clone, PartialEq)]
pub struct Package {
    pub id: String,
    pub title: String,
    /// The fragment that it opens.
    pub address: String,
}

impl Package {
    pub fn file_name(&self) -> String {
        let words = self.title.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| !word.is_empty()).chain(["scorm.zip"]).collect::<Vec<_>>().join("-")
    }

    /// `None` unless `page` is the whole of `cloister.html`. A host may answer with a page of its own, or with part of ours.
    pub fn zip(&self, page: &str, script: &str) -> Option<Vec<u8>> {
        if !page.contains(r#"id="edition""#)
            || !page.rsplit("</script>").next()?.contains("</html>")
        {
            return None;
        }
        let address = escaped(&self.address);
        let tag = format!(r#"<script src="scorm.js" data-address="{address}"></script>"#);
        let page = page.replacen("</head>", &format!("{tag}\n</head>"), 1);
        zipped([
            ("imsmanifest.xml", &*self.manifest()),
            ("index.html", &page),
            ("scorm.js", script),
        ])
    }

    fn manifest(&self) -> String {
        // XML forbids these two, even escaped.
        let (id, title) = (&self.id, escaped(&self.title).replace(['\u{fffe}', '\u{ffff}'], ""));
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="cloister-{id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="assignment">
    <organization identifier="assignment">
      <title>{title}</title>
      <item identifier="tasks" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="scorm.js"/>
    </resource>
  </resources>
</manifest>
"#
        )
    }
}
