var ce,Xi,_u,dn,ys,gr,el,fr,tl,Ts,ks,nl,zo=Symbol.for("pv"),br={},_r=[],wu=/^m(i|n|o|s|text|space)$/,ol=Array.isArray,rl=_r.slice,Ln=Object.assign;function En(e){e&&e.parentNode&&e.remove()}function mr(e,t,o,n,r){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:zo,__v:r||++Xi,__i:-1,__u:0};return!r&&ce.vnode&&ce.vnode(s),s}function be(e){return e.children}function dr(e,t){this.props=e,this.context=t,this.__g=0}function An(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&An(e.__,e.__i+1)}function Ss(e){(8&e.__g||(e.__g|=8,dn.push(e),gr++))&&ys==ce.debounceRendering||((ys=ce.debounceRendering)||queueMicrotask)(sl)}function sl(){try{for(var e,t,o,n,r,s,i,a=1;dn.length;)if(ce.__k&&ce.__k(),dn.length>a&&dn.sort(el),e=dn.shift(),a=dn.length,e&&8&e.__g&&(r=e.__P)&&(n=(t=e.__v).__e,s=[],i=[],(o=Ln({constructor:zo},t)).__v=t.__v+1,ce.vnode&&ce.vnode(o),Cs(r,o,t,e.__n,r.namespaceURI,32&t.__u?[n]:null,s,n||An(t),32&t.__u,i),o.__v=t.__v,o.__.__k[o.__i]=o,cl(s,o,i),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(p){return p&&(o.__e=p.__e)})}finally{(gr=dn.length)&&(ys||queueMicrotask)(sl)}}function il(e,t,o,n,r,s,i,a,p,f,g){var h,d,_,v,y,T,E,C=n.__k||_r;for(ol(t)||(t=[t]),p=vu(o,t,C,p,T=t.length),h=0;h<T;h++)(_=o.__k[h])!=null&&(d=~_.__i&&C[_.__i]||br,_.__i=h,E=Cs(e,_,d,r,s,i,a,p,f,g),v=_.__e,(d.ref!=_.ref||8&d.__u)&&(d.ref&&Rs(d.ref,null,_,d),_.ref&&g.push(_.ref,_.__c||v,_)),y=y||v,!(4&_.__u)||_.__v&&p&&p==d.__e&&typeof _.type=="function"?typeof _.type=="function"&&E!==void 0?p=E:v&&(p=v.nextSibling):p=ll(_,p,e,!d.__v),d.__&&(d.__=d.__e=null),_.__u&=-21);return o.__e=y,p}function vu(e,t,o,n,r){var s,i,a,p,f,g,h,d,_,v=o.length,y=v,T=0,E=0,C=e.__k=Array(r);for(s=0;s<r;s++)(i=t[s])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=C[s]=mr(null,i):ol(i)?i=C[s]=mr(be,{children:i}):i.constructor===zo&&i.__b?i=C[s]=mr(i.type,i.props,i.key,i.ref,i.__v):C[s]=i,p=s+T,i.__=e,i.__b=e.__b+1,a=null,~(f=i.__i=xu(i,o,p,y))&&(y--,(a=o[f])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,f==p-1?T--:f==p+1?T++:f!=p&&(f>p?T--:T++,E=1)):(~f||(r>v?T--:r<v&&T++),typeof i.type!="function"&&(i.__u|=4))):C[s]=null;if(E){for(g=[],h=[],s=0;s<r;s++)if((i=C[s])&&16&i.__u){for(T=0,d=g.length;T<d;)g[_=T+d>>1]<i.__i?T=_+1:d=_;g[T]=i.__i,h[s]=T+1}for(T=g.length;s--;)h[s]&&(h[s]==T?T--:C[s].__u|=4)}if(y)for(s=0;s<v;s++)!(a=o[s])||2&a.__u||(a.__e==n&&(n=An(a)),Ms(a,a));return n}function ll(e,t,o,n){var r,s,i,a,p;if(typeof e.type=="function"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(i=r[s])&&(i.__=e,t=ll(i,t,o,!1));return t}for(t&&!t.parentNode&&(t=An(e))&&!t.parentNode&&(t=null),a=e.__e,p=t;p&&p.nodeType==8;)p=p.nextSibling;for(a!=p&&(!n&&o.moveBefore&&a.parentNode?o.moveBefore(a,t):o.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function xu(e,t,o,n){var r,s=e.key,i=e.type,a=t[o],p=a&&!(2&a.__u);if(a===null&&s==null||p&&s==a.key&&i==a.type)return o;if(n>(p?1:0)){for(r=o-1;r>=0;r--)if((a=t[r])&&!(2&a.__u)&&s==a.key&&i==a.type)return r;for(r=o+1;r<t.length;r++)if((a=t[r])&&!(2&a.__u)&&s==a.key&&i==a.type)return r}return-1}function Qi(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function pr(e,t,o,n,r){var s,i;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Qi(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||Qi(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(i=ks[t]||(ks[t]=yu(t)),(e.__a||(e.__a={}))[t]=Ts,s=t!=(t=t.replace(tl,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,i,s):e.removeEventListener(t,i,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function yu(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[fr]==null)t[fr]=Ts++;else if(t[fr]<this.__a[e])return;return o(ce.event?ce.event(t):t)}}}function Cs(e,t,o,n,r,s,i,a,p,f){var g,h,d,_,v,y,T,E,C,R,S,P,L,j,W,Z,G,x,$=t.type;if(t.constructor!==zo)return null;128&o.__u&&(p=32&o.__u,g=o.__c.__z)&&(t.__u|=p,h=s=[],g.nodeType==8?a=hr(g,s):s.push(g),a=s[0]||a),(g=ce.__b)&&g(t);e:if(typeof $=="function"){d=i.length;try{if(E=t.props,C=(g=$.prototype)&&g.render,R=(g=$.contextType)&&n[g.__c],S=g?R?R.props.value:g.__:n,(_=o.__c)?(t.__c=_,2&_.__g&&(_.__g|=1)):(C?t.__c=_=new $(E,S):(t.__c=_=new dr(E,S),_.constructor=$,_.render=Su),R&&R.sub(_),_.state||(_.state={}),_.__n=n,_.__g|=8,_.__h=[],_.__k=[]),C&&(_.__s||(_.__s=_.state),$.getDerivedStateFromProps&&(_.__s==_.state&&(_.__s=Ln({},_.__s)),Ln(_.__s,$.getDerivedStateFromProps(E,_.__s)))),v=_.props,y=_.state,_.__v=t,o.__c){if(E!==v&&C&&!$.getDerivedStateFromProps&&_.componentWillReceiveProps&&_.componentWillReceiveProps(E,S),t.__v==o.__v&&!(8&_.__g)||!(4&_.__g)&&_.shouldComponentUpdate&&_.shouldComponentUpdate(E,_.__s,S)===!1){t.__v!=o.__v&&(_.props=E,_.state=_.__s,_.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(D){D&&(D.__=t)}),_r.push.apply(_.__h,_.__k),_.__k=[],_.__h.length&&i.push(_),a=An(o);break e}_.componentWillUpdate&&_.componentWillUpdate(E,_.__s,S),C&&_.componentDidUpdate&&_.__h.push(function(){_.componentDidUpdate(v,y,T)})}else C&&!$.getDerivedStateFromProps&&_.componentWillMount&&_.componentWillMount(),C&&_.componentDidMount&&_.__h.push(_.componentDidMount);_.context=S,_.props=E,_.__P=e,_.__g&=-5,P=ce.__r,L=C?1:25;do _.__g&=-9,P&&P(t),g=_.render(_.props,_.state=_.__s,_.context);while(8&_.__g&&--L);C&&(_r.push.apply(_.__h,_.__k),_.__k=[]),_.state=_.__s,_.getChildContext&&(n=Ln({},n,_.getChildContext())),C&&o.__c&&_.getSnapshotBeforeUpdate&&(T=_.getSnapshotBeforeUpdate(v,y)),j=g&&g.type===be&&g.key==null?g.props.children:g,E.__P&&(g=a,r=(e=E.__P).namespaceURI,p=s=null,o.props&&o.props.__P!=e&&(o.__k.some(function(D){D&&Ms(D,D)}),o.__k=null),a=o.__k&&An(o,0)),a=il(e,j,t,o,n,r,s,i,a,p,f),E.__P&&(t.__e=null,a=g),t.__u&=-161,h&&h.some(En),_.__h.length&&i.push(_),1&_.__g&&(_.__g&=-4)}catch(D){if(i.length=d,t.__v=null,p||s)if(D&&D.then){if(t.__u|=128|p,s){for(~(G=s.indexOf(a||void 0))||(G=s.length);(x=s[G-1])&&x.nodeType==8;)G--;for(;G<s.length;G++)if(x=s[G])if(s[G]=null,W){if(x==Z)break}else{if(x.nodeType!=8)break;x.data.startsWith("$s")&&(Z=hr(W=x))}}if(!W){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;W=a}(g=hr(W=t.__c.__z||(t.__c.__z=W)))?(t.__e=W,a=g):t.__e=a,a=a&&a.nextSibling}else s&&s.some(En);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(z){z&&(z.__=t)}),D&&D.then||al(t),(g=o.__c)&&g.__v!=t&&((t.__c=g).__v=t),ce.__e(D,t,o)}}else a=t.__e=ku(o.__e,t,o,n,r,s,i,p,f,e);return(g=ce.diffed)&&g(t),a}function hr(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function al(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(al))}function cl(e,t,o){for(var n=0;n<o.length;)Rs(o[n++],o[n++],o[n++]);ce.__c&&ce.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){ce.__e(s,r.__v)}})}function ku(e,t,o,n,r,s,i,a,p,f){var g,h,d,_,v,y,T,E,C=o.props||br,R=t.props,S=t.type;if(S=="svg"?r="http://www.w3.org/2000/svg":S=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s){for(g=0;g<s.length;g++)if((v=s[g])&&(S?v.localName==S:v.nodeType==3)){e=v,s[g]=null;break}}if(!e){if(E=f.ownerDocument||document,!S)return E.createTextNode(R);e=E.createElementNS(r,S,R.is?R:f),a&&(ce.__m&&ce.__m(t,s),a=!1),s=null}if(S){if(f=S=="template"&&e.content||e,s=S=="textarea"&&R.defaultValue!=null?null:s&&rl.call(f.childNodes),!a&&s)for(C={},g=0;g<e.attributes.length;g++)C[(v=e.attributes[g]).name]=v.value;for(g in C)v=C[g],g=="dangerouslySetInnerHTML"?d=v:g=="children"||g in R||g=="value"&&"defaultValue"in R||g=="checked"&&"defaultChecked"in R||pr(e,g,null,v,r);for(g in R)v=R[g],g=="children"?_=v:g=="dangerouslySetInnerHTML"?h=v:g=="value"?y=v:g=="checked"?T=v:a&&typeof v!="function"||C[g]===v||pr(e,g,v,C[g],r);h?(a||d&&(h.__html==d.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),t.__k=[]):(d&&(e.textContent=""),(S=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&wu.test(S))&&(r="http://www.w3.org/1999/xhtml"),il(f,_,t,o,n,r,s,i,s?s[0]:o.__k&&An(o,0),a,p),s&&s.some(En)),a&&S!="textarea"||(g="value",S=="progress"&&y==null?e.removeAttribute(g):y==null||y===e[g]&&(S!="progress"||y)||pr(e,g,y,C[g],r),g="checked",T!=null&&T!=e[g]&&pr(e,g,T,C[g],r))}else C===R||a&&e.data==R||(e.data=R);return e}function Rs(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){ce.__e(r,o)}}function Ms(e,t,o){var n,r,s,i;if(ce.unmount&&ce.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||Rs(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(a){ce.__e(a,t)}n.__P=n.__n=null}if(n=e.__k)for(i=0;i<n.length;i++)n[i]&&Ms(n[i],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(r=hr(n,s=[]))&&(n==e.__e&&s.some(En),En(r),En(n)),En(e.__e)),e.__e=e.__c=e.__=null}function Su(e,t,o){return this.constructor(e,o)}function ul(e,t){var o,n,r,s;ce.__&&ce.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=mr(be,{children:[e]}),r=[],s=[],Cs(t,t.__k,n||br,br,t.namespaceURI,n?null:t.firstChild?rl.call(t.childNodes):null,r,n?n.__e:t.firstChild,o,s),cl(r,t.__k,s),t.__k.props.children=null}function wr(e){function t(o){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(s){this.props.value!=s.value&&n.forEach(function(i){i.__g|=4,Ss(i)})},this.sub=function(s){n.add(s);var i=s.componentWillUnmount;s.componentWillUnmount=function(){n.delete(s),i&&i.call(s)}}),o.children}return t.__c="__cC"+nl++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}ce={__e:function(e,t,o,n){for(var r,s,i;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((i=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,n||{}),i=1),i&&8&r.__g)return void(r.__g|=2)}catch(a){e=a}}throw gr=0,e}},Xi=0,_u=function(e){return e!=null&&e.constructor===zo},dr.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Ln({},this.state)),typeof e=="function"&&(e=e(Ln({},o),this.props)),e&&(Ln(o,e),this.__v&&(t&&this.__k.push(t),Ss(this)))},dr.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ss(this))},dr.prototype.render=be,dn=[],gr=0,el=function(e,t){return e.__v.__b-t.__v.__b},fr=Symbol(),tl=/(PointerCapture)$|Capture$/i,Ts=0,ks={},nl=0;var pl='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var wl,ct,fl,Ps=Object.is,Io=0,vl=[],vr=[],je=ce,ml=je.__r,dl=je.diffed,hl=je.__c,gl=je.unmount;function Vo(e){var t=wl++;je.__h&&je.__h(ct,t,Io||e),Io=0;var o=ct.__H||(ct.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function _e(e){return Io=1,Cu(kl,e)}function Cu(e,t,o){var n,r=Vo(2);return r.t=e,r.__c||(r.__=[o?o(t):kl(void 0,t),function(s){var i=(r.__N||r.__)[0],a=r.t(i,s);Ps(i,a)||(r.__N=[a,r.__[1]],r.__c.setState({}))}],r.__c=ct,ct.__f||(ct.__f=!0,ct.shouldComponentUpdate=(n=ct.shouldComponentUpdate,function(s,i,a){var p=this.__H;if(!p)return!0;var f=!1,g=this.props!=s;if(p.__.some(function(d){d.__N&&(f=!0,Ps(d.__[0],d.__N[0])||(g=!0))}),n){var h=n.call(this,s,i,a);return f?h||g:h}return!f||g}))),r.__}function uo(e,t){var o=Vo(3);!je.__s&&Ls(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,ct.__H.__h.push(o))}function hn(e,t){var o=Vo(4);!je.__s&&Ls(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,ct.__h.push(o))}function po(e){return Io=5,fo(function(){return{current:e}},[])}function fo(e,t){var o=Vo(7);return Ls(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function xl(e,t){return Io=8,fo(function(){return e},t)}function Ye(e){var t=ct.context[e.__c],o=Vo(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(ct)),t.props.value):e.__}function yl(e){for(var t,o=[],n=function(){try{Fo(t)}catch(r){e?je.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},o.push(t))}};t=vr.shift();)n();vr=o}function Ru(){var e;do for(yl(1);e=vl.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Fo),t.__h.some(Es),t.__h=[]}catch(o){t.__h=[],je.__e(o,e.__v)}}while(vr.length)}je.__k=yl,je.__r=function(e){ml&&ml(e);var t=e.__c,o=t.__H;o&&(ct==t?t.__h=[]:(o.__h.some(Fo),o.__h.some(Es)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),ct=t,wl=0},je.diffed=function(e){dl&&dl(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&_l(vl.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),ct=null},je.__c=function(e,t){t.some(function(o){try{o.__h.some(Fo),o.__h=o.__h.filter(function(n){return!n.__||Es(n)})}catch(n){o.__h=[function(){throw n}]}}),hl&&hl(e,t)},je.unmount=function(e){gl&&gl(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(r){try{if(r.__P&&r.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}r.__P=o,_l(vr.push(r))}else Fo(r)}catch(s){t=s}}),n.__H=void 0,t&&je.__e(t,n.__v))};var bl=typeof requestAnimationFrame=="function";function Mu(e){var t=function(){clearTimeout(o),bl&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=bl&&requestAnimationFrame(t)}function _l(e){e!=1&&fl==je.requestAnimationFrame||((fl=je.requestAnimationFrame)||Mu)(Ru)}function Fo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Es(e){e.__c=e.__()}function Ls(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!Ps(o,e[n])})}function kl(e,t){return typeof t=="function"?t(e):t}var mo=["train","eval","predict"];var xt=window.frameElement?window.parent:window,As="steptime-reload";window.frameElement&&Object.assign(window.frameElement,{reload:()=>window.dispatchEvent(new Event(As))});function Sl(e){return window.addEventListener(As,e),()=>window.removeEventListener(As,e)}function Tl(){return!document.hidden&&(window.frameElement?.getBoundingClientRect().height??1)>0}function Cl(){let[e]=_e(()=>matchMedia("(prefers-color-scheme: dark)")),t=()=>xt===window?e.matches:xt.document.body.classList.contains("dark-mode"),[o,n]=_e(t);return uo(()=>{let r=()=>n(t()),s=new MutationObserver(r);return s.observe(xt.document.body,{attributeFilter:["class"]}),e.addEventListener("change",r),()=>{s.disconnect(),e.removeEventListener("change",r)}},[]),document.documentElement.classList.toggle("dark",o),o}var Pu=Symbol.for("pv"),Eu=0;function c(e,t,o,n,r,s){t||(t={});var i,a,p=t;if("ref"in p&&typeof e!="function")for(a in p={},t)a=="ref"?i=t[a]:p[a]=t[a];var f={type:e,props:p,key:o,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Pu,__v:--Eu,__i:-1,__u:0};return(r||s)&&(f.__source=r,f.__self=s),ce.vnode&&ce.vnode(f),f}var Rl=300;function Ml(){let[e,t]=_e();if(uo(()=>{let i,a=()=>{clearTimeout(i),t(void 0)},p=({target:h,type:d})=>{a();let _=h instanceof Element?h.closest("[data-hint]"):null,v=_?.getAttribute("data-hint");!_||!v||d==="focusin"&&!_.matches(":focus-visible, :has(:focus-visible)")||(i=setTimeout(()=>t({text:v,box:_.getBoundingClientRect()}),d==="focusin"?50:350))},g=Object.entries({mouseover:p,focusin:p,focusout:a,wheel:a,mousedown:a,keydown:h=>h.key==="Escape"&&a()});for(let[h,d]of g)document.addEventListener(h,d,{passive:!0});return()=>{for(let[h,d]of g)document.removeEventListener(h,d)}},[]),!e)return null;let{box:o,text:n}=e,r=Math.max(8,Math.min(o.left,innerWidth-Rl-8)),s=o.bottom+120<innerHeight?{top:`${o.bottom+6}px`}:{bottom:`${innerHeight-o.top+6}px`};return c("div",{class:"hint",role:"tooltip",style:{left:`${r}px`,maxWidth:`${Rl}px`,...s},children:n})}function Xe({hint:e,children:t}){return c("button",{type:"button",class:"term","data-hint":e,"aria-description":e,children:t})}function et({children:e}){return c("p",{class:"notice",role:"status",children:e})}var xr=new Map([["data",{colour:"#e69f00",meaning:"Waiting for the next batch. Loading that a prefetch hides is not in it."}],["transfer",{colour:"#e6d93a",meaning:"Copying the batch to the device."}],["forward",{colour:"#56b4e9",meaning:"The forward pass, with the loss."}],["backward",{colour:"#0072b2",meaning:"Computing the gradients."}],["optimizer",{colour:"#009e73",meaning:"Updating the weights."}],["communication",{colour:"#cc79a7",meaning:"Exchange between ranks that compute does not hide."}],["compute",{colour:"#6f63c4",meaning:"Forward, backward and optimizer, where they cannot be told apart."}]]),Lu=new Map([["callbacks","The trainer's callbacks, on the training thread."],["checkpoint","Saving the model."],["logging","Logging metrics."],["profiler","Starting and stopping a profiler."],["validation","Evaluating the model, outside any eval step."],["compile","Tracing and compiling the model, in some cases with its first run."]]),Ds={colour:"#b4b9bf",meaning:"The rest of the step: time in no phase."},Pl=["#b84a00","#882255","#8fae4a","#7fd1c3","#aa4499","#ee99aa","#7a5c2e","#3d5a80"],Wo=class{constructor(t){let o=new Set(t);this.custom=[...o].filter(n=>!xr.has(n)&&n!=="other").sort(),this.names=[...xr.keys(),...this.custom,"other"].filter(n=>o.has(n))}colour(t){return t==="other"?Ds.colour:xr.get(t)?.colour??Pl[this.custom.indexOf(t)%Pl.length]??Ds.colour}ink(t){let o=n=>(Number.parseInt(this.colour(t).slice(n,n+2),16)/255)**2.2;return .2126*o(1)+.7152*o(3)+.0722*o(5)>.18?"#000":"#fff"}},Ze=wr(new Wo([]));function yr(e){return e==="other"?Ds.meaning:xr.get(e)?.meaning??Lu.get(e)??"A phase named by the training code."}var $s=["runs","step","compare","ranks","ops"],Ns=["name","step time","throughput","gain"],Au={view:$s,mode:mo,clock:["device","host"],scale:["milliseconds","shares"],sort:Ns,axis:["steps","wall time"]},Du=["first","last","step","rank","warmup"],Ou=["run","filter","hidden","baseline","candidate","metric","phase"],Os="p.steptime.",gn={first:void 0,last:void 0},ho={...gn,step:void 0,rank:void 0,metric:void 0};function El(){let e=new URLSearchParams(xt.location.hash.slice(1)),t={},o=n=>e.get(Os+n)??void 0;for(let[n,r]of Object.entries(Au))t[n]=r.find(s=>s===o(n));for(let n of Du)t[n]=/^\d{1,15}$/.test(o(n)??"")?Number(o(n)):void 0;for(let n of Ou)t[n]=o(n);return t}function $u(e,t){let o=xt.location.hash.slice(1).split("&"),n=Object.entries(e).filter(([,i])=>i!==void 0&&i!==""),r=[...o.filter(i=>i&&!i.startsWith(Os)),...n.map(([i,a])=>`${Os}${i}=${encodeURIComponent(a)}`)],s=new URL(xt.location.href);s.hash=r.join("&");try{xt.history[t?"pushState":"replaceState"](xt.history.state,"",s)}catch{}}function Ll(){let[e,t]=_e(El);uo(()=>{let n=()=>(xt===window||xt.location.hash.startsWith("#steptime"))&&t(El());return xt.addEventListener("hashchange",n),()=>xt.removeEventListener("hashchange",n)},[]);let o=xl(n=>{t(r=>{let s={...r,...n};return $u(s,(s.view??"runs")!==(r.view??"runs")),s})},[]);return[e,o]}var Hs=wr({place:{mode:"train"},go:()=>{},about:{},dark:!1});function re(){return Ye(Hs)}var Al=document.getElementById("steptime-replies")?.textContent,zs=Al?JSON.parse(Al):void 0,Ee=zs!==void 0;function Uo(e,t){let o=Object.entries(t).filter(([,n])=>n!==void 0);return`./${e}?${new URLSearchParams(o.map(([n,r])=>[n,String(r)]))}`}async function Dl(e,t){if(zs){let r=new URLSearchParams(e.slice(e.indexOf("?"))),s=zs.find(([i,a])=>e.startsWith(`./${i}?`)&&Object.entries(a).every(([p,f])=>r.get(p)===f));if(!s)throw new Error("this report does not hold that. Open the logs in TensorBoard to see it.");return JSON.stringify(s[2])}let o=await fetch(e,{signal:t}),n=await o.text();if(!o.ok)throw new Error(n.slice(0,200)||o.statusText);return n}var Nu=3e3;function ot(e,t){let[o,n]=_e({}),r=t&&Uo(e,t);return hn(()=>{if(!r)return;let s=new AbortController,i=!1,a,p=async()=>{if(!i){i=!0;try{let h=await Dl(r,s.signal);!s.signal.aborted&&h!==a&&n({data:JSON.parse(h),asked:t}),a=h}catch(h){let d=h instanceof Error?h.message:String(h),_=v=>v.asked&&Uo(e,v.asked)===r;s.signal.aborted||n(v=>_(v)?{...v,error:d}:{error:d}),a=void 0}i=!1}};p();let f=setInterval(()=>!Ee&&Tl()&&p(),Nu),g=Sl(p);return()=>{s.abort(),clearInterval(f),g()}},[r]),o}var Ft="not measured",Ol=[];function B(e,t=0){return Ol[t]??=new Intl.NumberFormat("en-US",{minimumFractionDigits:t,maximumFractionDigits:t}),Ol[t].format(e)}function Lt(e){return B(e*1e3,e<.001?3:2)}function se(e){return e<1?`${Lt(e)} ms`:e<120?`${B(e,2)} s`:e<7200?`${B(e/60,1)} min`:`${B(e/3600,1)} h`}function Dn(e,t=1){return`${B(e*100,t)}%`}function dt(e,t){return`${B(e)} ${t}${e===1?"":"s"}`}function go(e){return B(e,e>=100?0:2)}function kr(e){return`${e<0?"\u2212":"+"}${Lt(Math.abs(e))}`}function Fs(e){return e<1e9?`${B(e/1e6)} MB`:`${B(e/1e9,2)} GB`}function On(e){let t=o=>Number(o.toPrecision(4));return e&&e<.001?`${t(e*1e6)} \xB5s`:e<1?`${t(e*1e3)} ms`:`${t(e)} s`}function Sr(e){let t=e<1.2?2:1;return`${B(Math.ceil(e*10**t-1e-6)/10**t,t)}\xD7`}function Tr(e){return typeof e=="string"?e||'""':JSON.stringify(e)}function nn(e,t){let o={traced:"taken from a trace",estimated:"partly estimated from samples"},n=`${e.map(r=>o[r]??r).join(" and ")}, on the ${t} clock.`;return n.charAt(0).toUpperCase()+n.slice(1)}function ht({name:e,plain:t}){let o=Ye(Ze);return e==="total"?c("span",{children:"total"}):c("span",{class:"phase-name",children:[c("i",{style:{background:o.colour(e)}}),t?e:c(Xe,{hint:yr(e),children:e})]})}function Bo({parts:e,scale:t,basis:o,thin:n}){let r=Ye(Ze),s=Is(e);return c("span",{class:n?"bar thin":"bar",style:{width:`${t?s/t*100:100}%`},children:e.map(([i,a])=>a?c("span",{class:"segment","data-hint":`${i}: ${Lt(a)} ms, ${Dn(a/s)} of the step. ${yr(i)} ${o}`,style:{width:`${a/s*100}%`,background:r.colour(i),color:r.ink(i)},children:[!n&&c("span",{class:"segment-ms",children:[Lt(a)," ms"]}),!n&&c("span",{class:"segment-share",children:Dn(a/s,0)})]},i):null)})}function Is(e){return e.reduce((t,[,o])=>t+(o??0),0)}function bn({names:e}){let t=new Set(e);return Ye(Ze).names.filter(n=>t.has(n)).map(n=>c(ht,{name:n},n))}function Cr({bars:e,basis:t}){let o=Math.max(...e.map(([,n])=>Is(n)));return c("div",{class:"pair",children:e.map(([n,r])=>[c("span",{children:n},"label"),c(Bo,{parts:r,scale:o,basis:t},"bar"),c("b",{children:[Lt(Is(r))," ms"]},"total")])})}function Rr({name:e,change:t,scale:o}){let n=o?Math.abs(t)/o*50:0,r=Ye(Ze).colour(e);return c("span",{class:"change",children:c("i",{style:{width:`${n}%`,left:`${t<0?50-n:50}%`,background:r}})})}function Hu(e){if(typeof e!="string")return e==null?"":String(Number(e.toPrecision(15)));let t=/^(\s*[=+\-@]|[\t\r])/.test(e)?`'${e}`:e;return/[,";\t\r\n]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function $l(e,t){let o=`\uFEFF${t.map(r=>r.map(Hu).join(",")).join(`
`)}
`,n=document.createElement("a");n.href=URL.createObjectURL(new Blob([o],{type:"text/csv"})),n.download=`${e.toLowerCase().replace(/\W+/g,"-")}.csv`,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function ue({title:e,about:t,actions:o,csv:n,wide:r,children:s}){return c("section",{class:r?"card wide":"card","aria-label":e,tabIndex:-1,children:[c("header",{children:[c("h2",{children:e}),c("span",{class:"quiet",children:t}),o,n&&c("button",{type:"button",class:"link","aria-label":`Download ${e} as CSV`,onClick:()=>$l(e,n()),children:"CSV"})]}),s]})}function Nl(e){let t=[...document.querySelectorAll(".card")].find(o=>o.ariaLabel===e);t?.scrollIntoView({block:"center"}),t?.focus({preventScroll:!0}),t?.animate([{boxShadow:"0 0 0 3px #f57c00"},{boxShadow:"none"}],1500)}function on({label:e,options:t,value:o,onChange:n}){return c("label",{class:"select",children:[c("span",{class:"quiet",children:e}),c("select",{"aria-label":e,value:o,onChange:r=>n(r.currentTarget.value),children:t.map(r=>c("option",{value:r,children:r},r))})]})}function Mr(e,t=1,o=""){return(n,r,s)=>{let i=(a,p)=>(f=>f==null?null:p(f))(s(a));return{title:n,hint:r,unit:o,value:a=>i(a,p=>p*t),show:a=>i(a,e)??"\u2013"}}}var Oe=Mr(Lt,1e3),It=Mr(se,1," (s)"),rn=Mr(e=>B(e,Number.isInteger(e)?0:1)),Pr=Mr(Dn);function Te(e,t,o,n){return{title:e,hint:n,value:t,show:o??t,look:"text"}}var zu=100;function Fe({columns:e,rows:t,footer:o,basis:n="",sortable:r,look:s="",children:i,...a}){let[p,f]=_e(),[g,h]=_e(zu),d=e.find(R=>R.title===p?.title)?.value,_=d?[...t].sort((R,S)=>Fu(d(R),d(S))*(p?.down?-1:1)):t,v=e.filter(R=>R.value),y=()=>[v.map(R=>R.title+(R.unit??"")),...[..._,...o?[o]:[]].map(R=>v.map(S=>S.value?.(R)))],T=R=>R.hint&&`${R.hint} ${R.look==="text"?"":n}`.trim(),E=(R,S)=>c("tr",{children:e.map((P,L)=>L?c("td",{class:P.look,"data-hint":P.look?void 0:T(P),children:P.show(R)},P.title):c("th",{scope:"row",class:"text",children:P.show(R)},P.title))},S),C=R=>{let{title:S,look:P}=R,L=T(R);if(!r||!R.value)return L?c(Xe,{hint:L,children:S}):S;let j=S===p?.title;return c("button",{type:"button","data-hint":L,onClick:()=>f({title:S,down:j?!p.down:!P}),children:[S,j&&(p.down?" \u25BC":" \u25B2")]})};return c(ue,{...a,csv:y,children:[c("div",{class:`scrolls ${s}`,tabIndex:0,children:[c("table",{children:[c("thead",{children:c("tr",{children:e.map(R=>c("th",{scope:"col",class:R.look??"figure","aria-sort":R.title===p?.title?p.down?"descending":"ascending":void 0,children:C(R)},R.title))})}),c("tbody",{children:_.slice(0,g).map(E)}),o&&c("tfoot",{children:E(o,0)})]}),t.length>g&&c("button",{type:"button",class:"link more",onClick:()=>h(Number.POSITIVE_INFINITY),children:["Show all ",B(t.length)]})]}),i]})}function Fu(e,t){return typeof e=="string"&&typeof t=="string"?e.localeCompare(t):Number(e??-1)-Number(t??-1)}function Hl({runs:e,open:t}){let{place:o,go:n,about:r}=re(),s=e.filter(y=>y.summary).map(y=>y.name),i=s.map(y=>y.slice(0,y.lastIndexOf("/")+1)),a=new Set(i.filter((y,T)=>y&&i.indexOf(y)!==T&&!Ee)),p=[...s,...a],f=y=>p.find(T=>T===y),g=f(o.baseline)??f(t.name)??s[0],h=f(o.candidate)??s[s.indexOf(g??"")+1]??s.find(y=>y!==g),d=g&&h?{...r,run:void 0,rank:void 0,baseline:g,candidate:h}:void 0,{data:_,error:v}=ot("compare",d);return!g||!h?c(ue,{title:"Compare",about:`It takes two runs with ${o.mode} steps: one before a change, and one after.`}):c("div",{class:"cards",children:[c("div",{class:"sides wide",children:[c(on,{label:"Baseline",options:p,value:g,onChange:y=>n({baseline:y,candidate:h})}),c("button",{type:"button",class:"link",onClick:()=>n({baseline:h,candidate:g}),children:"\u21C4 Swap"}),c(on,{label:"Candidate",options:p,value:h,onChange:y=>n({baseline:g,candidate:y})}),a.size>0&&c("span",{class:"quiet",children:"A folder stands for the repeats in it."})]}),v&&c(et,{children:["Cannot compare these: ",v]}),_&&c(Iu,{result:_}),_&&c(Wu,{result:_}),_&&c(Bu,{result:_}),_&&c(Gu,{result:_})]})}function Er({baseline:e,candidate:t}){return e.clock===t.clock?`On the ${e.clock} clock, without warm-up.`:`The baseline is on the ${e.clock} clock and the candidate on the ${t.clock} clock, without warm-up.`}function Iu({result:e}){let{verdict:t,ratio:o,interval:n,per_sample:r}=e,s=Ye(Ze).names,i=[...e.phases].sort((f,g)=>s.indexOf(f.name)-s.indexOf(g.name)),a=f=>i.map(g=>[g.name,g[f]]),p=f=>B(f,3);return c(ue,{title:"Verdict",about:c(bn,{names:i.map(f=>f.name)}),wide:!0,children:[c("div",{class:"verdict",children:[c("div",{children:[c("b",{class:t,children:t}),o!==null&&n&&c(Xe,{hint:`The candidate's mean step over the baseline's, with its 95% interval. ${Er(e)}`,children:[p(o),"\xD7 the time (",p(n[0])," to ",p(n[1]),")"]}),c("p",{children:e.reason}),r&&c("p",{children:["The batch sizes differ. By samples per second it is ",c("b",{children:r.verdict}),":"," ",p(1/r.ratio),"\xD7 (",p(1/r.interval[1])," to ",p(1/r.interval[0]),")."]}),c("p",{class:"quiet",children:e.basis})]}),o!==null&&n&&c(Vu,{ratio:o,interval:n,margin:e.margin})]}),c(Cr,{bars:[["baseline",a("baseline")],["candidate",a("candidate")]],basis:Er(e)})]})}function Vu({ratio:e,interval:t,margin:o}){let n=Math.max(...[...t,(1+o)**2].map(s=>Math.abs(Math.log(s))))*1.15,r=s=>170+Math.log(s)/n*160;return c("svg",{viewBox:"0 0 340 64",width:"340",height:"64",role:"img","aria-label":"The ratio and its interval, against the margin",children:[c("rect",{class:"margin",x:r(1/(1+o)),width:r(1+o)-r(1/(1+o)),y:"4",height:"36"}),c("path",{class:"rule",d:"M10 22H330M170 4V40"}),c("path",{class:"whisker",d:`M${r(t[0])} 14v16m0 -8H${r(t[1])}m0 -8v16`}),c("circle",{cx:r(e),cy:"22",r:"4"}),c("text",{x:"10",y:"56",children:"\u2190 faster"}),c("text",{x:"170",y:"56","text-anchor":"middle",children:["same, \xB1",B(o*100),"%"]}),c("text",{x:"330",y:"56","text-anchor":"end",children:"slower \u2192"})]})}function Wu({result:e}){let t=Math.max(0,...e.phases.map(r=>Math.abs(r.change??0))),o=Oe("Change (ms)","The candidate less the baseline. The changes add up to the step's.",r=>r.change),n=[Te("Phase",r=>r.name,r=>c(ht,{name:r.name})),Oe("Baseline (ms)","Its time in a mean step of the baseline.",r=>r.baseline),Oe("Candidate (ms)","Its time in a mean step of the candidate.",r=>r.candidate),{...o,show:r=>r.change===null?Ft:kr(r.change)},{title:"Less or more",look:"picture",show:r=>c(Rr,{name:r.name,change:r.change??0,scale:t})}];return c(Fe,{title:"Change in each phase",about:"the largest first",columns:n,rows:e.phases,basis:Er(e),wide:!0})}var Uu=[["runs","Runs",B,"With three or more a side, the interval covers the noise from run to run."],["steps","Steady steps",B,"Those of all runs, without warm-up."],["mean","Mean step",se,"It decides when training ends, so the verdict goes by it."],["median","Median step",se,"Half of the steps took less."],["p95","p95",se,"95% of the steps took less."],["samples_per_second","Samples a second",go,"The mean batch over the mean step."],["epoch_seconds","An epoch",se,"The median of the whole epochs, with validation and checkpoints."]];function Bu({result:e}){let t=(r,s)=>({title:r,value:([i])=>s[i],show:([i,,a])=>s[i]===null?Ft:a(Number(s[i]))}),o=Te("Figure",r=>r[1],([,r,,s])=>c(Xe,{hint:`${s} ${Er(e)}`,children:r})),n=Uu.filter(([r])=>e.baseline[r]!==null||e.candidate[r]!==null);return c(Fe,{title:"The two sides",columns:[o,t("Baseline",e.baseline),t("Candidate",e.candidate)],rows:n})}function Gu({result:{settings:e}}){if(!e.length)return c(ue,{title:"Settings that differ",about:"none of those recorded"});let t=n=>n===null?"not set":Tr(n),o=[Te("Setting",n=>n.key),Te("Baseline",n=>t(n.baseline)),Te("Candidate",n=>t(n.candidate))];return c(Fe,{title:"Settings that differ",columns:o,rows:e})}function zl({list:e,failure:t}){let o=JSON.stringify(`${e.logdir.replace(/[\\/]+$/,"")||"logs"}/run1`);return c("main",{class:"empty",children:[t,c("h1",{class:"title",children:"No step times yet"}),e.problems.map(n=>c(et,{children:n},n)),c("p",{children:["No run in ",c("code",{children:e.logdir})," has any. Add these lines to your training loop, and its steps appear here while it runs."]}),c("pre",{children:`from tb_steptime import StepTimeWriter

with StepTimeWriter(${o}) as writer:
    for x, y in writer.steps(loader):
        with writer.phase("forward"):
            loss = criterion(model(x), y)
        with writer.phase("backward"):
            loss.backward()
        with writer.phase("optimizer"):
            optimizer.step()
            optimizer.zero_grad()`}),c("p",{children:"Or record a PyTorch, Lightning, Transformers or Keras script as it is:"}),c("pre",{children:"steptime run --logdir DIR train.py"}),c("p",{children:"With Keras, on any backend:"}),c("pre",{children:`from tb_steptime.keras import StepTimeCallback

model.fit(x, y, callbacks=[StepTimeCallback(log_dir=${o})])`})]})}function Jt({label:e,hint:t,options:o,enabled:n=o,value:r,onChange:s}){return c("fieldset",{class:"choice","data-hint":t,children:[c("legend",{children:e}),o.map(i=>c("button",{type:"button","aria-pressed":i===r,disabled:!n.includes(i),onClick:()=>s(i),children:i},i))]})}function Lr({step:e}){let{place:t,go:o,about:n}=re(),{data:r,error:s}=ot("ops",{run:n.run,mode:t.mode,step:e}),[i,a]=_e("ops"),[p,f]=_e("");if(s)return c(et,{children:["Cannot load the ops: ",s]});if(r===void 0)return null;if(r===null)return e===void 0?c(Ku,{}):null;let g=t.phase&&r.phases.includes(t.phase)?t.phase:r.rows[0]?.phase??"",h=r.rows.filter(P=>P.phase===g),d=["ops","kernels"].filter(P=>h.some(L=>`${L.kind}s`===P)),_=d.includes(i)?i:d[0]??"ops",v=h.filter(P=>`${P.kind}s`===_),y=P=>P===null?null:P/r.steps,T=v.some(P=>P.device_seconds),E=P=>(T?P.device_seconds:P.self_seconds)??0,C=Math.max(...v.map(E))||1,R=P=>c("span",{"data-hint":P.slice(0,600),children:P}),S=[Te("Name",P=>P.name,P=>R(P.name)),Te("Layer or module",P=>P.module,P=>R(P.module)),rn("Calls a step","How often it ran in a mean step.",P=>y(P.count)),Oe("Self (ms)","A step's time in it on the host, less the ops that it called.",P=>y(P.self_seconds)),Oe("Device (ms)","A step's time in the kernel, or in the op's own kernels.",P=>y(P.device_seconds)),{title:T?"On the device":"On the host",look:"picture",show:P=>c("i",{class:"meter",style:{width:`${E(P)/C*100}%`}})}];return c(Fe,{title:"Ops",about:`from ${dt(r.steps,"traced step")}; ops that run side by side each count in full`,actions:c(be,{children:[c("input",{type:"search","aria-label":"Filter ops",placeholder:"Filter ops",value:p,onInput:P=>f(P.currentTarget.value)}),c(Jt,{label:"Phase",options:r.phases,value:g,onChange:P=>o({phase:P})}),r.rows.some(P=>P.kind==="kernel")&&c(Jt,{label:"Kind",options:["ops","kernels"],enabled:d,value:_,onChange:a})]}),columns:S.filter(({value:P})=>!P||v.some(L=>(P(L)??"")!=="")),rows:v.filter(P=>`${P.name} ${P.module}`.toLowerCase().includes(p.toLowerCase())).sort((P,L)=>E(L)-E(P)),basis:"Taken from a trace.",look:e===void 0?"ops tall":"ops",sortable:!0,wide:!0})}function Ku(){return c(ue,{title:"Ops",children:c("p",{children:["This run has no traced steps in this mode. Trace a few while it runs with ",c("code",{children:"profile_steps=(10, 12)"})," on the writer or the Keras callback, or import a trace with ",c("code",{children:"steptime import TRACE --logdir DIR"}),"."]})})}var qu=/^(.*\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.\d{3}Z_)(.+)$/;function bo({name:e}){let[,t,o]=qu.exec(e)??[];return t?c("span",{children:[c("span",{class:"stamp",children:t}),c("b",{class:"stamped",children:o})]}):c("span",{children:e})}function Vs(e){return new Set(e.hidden?.split("\0"))}function Fl(e,t){if(e.toLowerCase().includes(t.toLowerCase()))return!0;try{return new RegExp(t,"i").test(e)}catch{return!1}}function Il({runs:e}){let{place:t,go:o}=re(),n=Vs(t),r=(a,p)=>{let f=p?[...n].filter(g=>!a.includes(g)):new Set([...n,...a]);o({hidden:[...f].join("\0")||void 0})},s=e.map(a=>a.name),i=s.filter(a=>!n.has(a)).length;return c("fieldset",{class:"picker",children:[c("legend",{children:"Runs"}),c("input",{type:"search",placeholder:"Filter runs (regex)","aria-label":"Filter runs",value:t.filter??"",onInput:a=>o({filter:a.currentTarget.value})}),c("label",{class:"all",children:[c("input",{type:"checkbox",checked:i>0&&i===s.length,indeterminate:i>0&&i<s.length,onChange:()=>r(s,i<s.length)}),"All runs"]}),s.map(a=>c("label",{children:[c("input",{type:"checkbox",checked:!n.has(a),onChange:()=>r([a],n.has(a))}),c(bo,{name:a})]},a))]})}var Vl={name:()=>0,"step time":e=>e.summary?.mean,throughput:e=>e.summary?.samples_per_second,gain:e=>e.top&&(e.top.gain??1)};function Wl({runs:e,open:t}){let{place:o,go:n}=re(),{scale:r="milliseconds",sort:s="name"}=o,i=[...e].sort((d,_)=>(Vl[s](_)??-1)-(Vl[s](d)??-1)),a=r==="shares"?void 0:Math.max(0,...e.map(d=>d.summary?.mean??0)),p=new Set(e.flatMap(d=>d.summary?.phases.map(([_])=>_)??[])),f=Ye(Ze).names.filter(d=>p.has(d)),g=()=>[["run","steps","clock","total",...f,"samples_per_second","finding","gain"],...i.map(({name:d,summary:_,top:v})=>[d,_?.steps,_?.clock,_?.mean,...f.map(y=>_?.phases.find(([T])=>T===y)?.[1]),_?.samples_per_second,v?.title,v?.gain])],h=d=>{let _=d.currentTarget,v={ArrowDown:_.nextElementSibling,ArrowUp:_.previousElementSibling}[d.key];v instanceof HTMLElement&&(d.preventDefault(),v.focus())};return c(ue,{title:"Mean step",about:c(bn,{names:f}),csv:g,actions:c(be,{children:[e.length>1&&c(on,{label:"Sort",options:Ns,value:s,onChange:d=>n({sort:d})}),c(Jt,{label:"Scale",options:["milliseconds","shares"],value:r,onChange:d=>n({scale:d})})]}),children:c("div",{class:"runs",children:[i.map(d=>c("button",{type:"button",class:"run","aria-pressed":d.name===t,tabIndex:d.name===t?0:-1,onKeyDown:h,onClick:()=>d.name!==t&&n({...ho,run:d.name}),children:c(ju,{run:d,scale:a})},d.name)),!e.length&&c("p",{class:"quiet",children:"No run is selected."})]})})}function ju({run:{name:e,summary:t,notes:o,top:n,status:r,rank_count:s},scale:i}){let{place:a}=re(),p=t?nn(t.sources,t.clock):"",f=t&&[dt(t.steps,"step"),...s>1?[dt(s,"rank")]:[],...t.sources.filter(g=>g!=="measured")];return c(be,{children:[c("span",{class:"run-name",children:[c(bo,{name:e}),c("small",{children:[f?.join(", "),o>0&&c("span",{class:"badge",children:dt(o,"note")})]})]}),t?c(be,{children:[c(Bo,{parts:t.phases,scale:i,basis:p}),c("span",{class:"run-total","data-hint":`The mean step without warm-up, and the samples over that time. ${p}`,children:[c("b",{children:[Lt(t.mean)," ms"]}),t.samples_per_second!==null&&c("small",{children:[go(t.samples_per_second)," samples/s"]})]}),c("span",{class:`run-finding ${r}`,children:[n?.title??(r==="healthy"?"\u2713 Healthy":"Too few steps to judge"),n?.gain&&c("small",{children:["at most ",Sr(n.gain)," faster"]})]})]}):c("span",{class:"quiet",children:["no ",a.mode," steps"]})]})}function $n({text:e}){return e.split("`").map((t,o)=>o%2?c("code",{children:t},`${o}`):t)}function Ar({diagnosis:{status:e,message:t,findings:o}}){let n=re(),r=()=>[["kind","title","gain","evidence","advice"],...o.map(s=>[s.kind,s.title,s.gain,s.evidence,s.advice])];return o.length?c(ue,{title:"Findings",about:o.length>1&&"the largest gain first",csv:r,wide:!0,children:o.map(s=>{let[i,a]=Zu(s,n);return c("article",{class:"finding",children:[c(Yu,{finding:s}),c("div",{children:[c("h3",{children:s.title}),c("p",{children:[c($n,{text:s.evidence})," ",n.place.view!=="ranks"&&c("button",{type:"button",class:"link",onClick:a,children:[i," \u2192"]})]}),c("p",{children:[c("b",{children:"Next: "}),c($n,{text:s.advice})]})]})]},s.title+s.evidence)})}):c(ue,{title:"Findings",about:c("span",{class:e,children:`${e==="healthy"?"\u2713 ":""}${t}`}),wide:!0})}function Yu({finding:{gain:e,gain_of:t}}){return c("div",{class:"gain",children:c(Xe,{hint:e?`How much faster the ${t==="run"?"whole run":"mean step"} would be if this cost nothing. A real fix gains less.`:"What this costs cannot be worked out from the step times.",children:[c("small",{children:e?"at most":"gain"}),c("b",{children:e?Sr(e):"?"}),c("small",{children:e?"faster":"not known"})]})})}function Zu({kind:e,step:t,gain_of:o},{go:n}){let r=s=>()=>{n(gn),Nl(s)};return e==="straggler"||e==="imbalance"?["See the ranks",()=>n({view:"ranks"})]:e==="slowdown"?["See the chart",r("Phases over steps")]:t!==null?[`Open step ${B(t)}`,()=>n({view:"step",step:t})]:e==="memory_growth"?["See the memory",r("Memory")]:e==="threads"?["See the setting",r("Setting")]:o==="run"?["See the wall time",r("Wall time")]:["See the phases",r("Phases")]}function _o(e,t){let o=po(null),[n,r]=_e(0);hn(()=>{let i=new ResizeObserver(()=>r(o.current?.clientWidth??0));return o.current&&i.observe(o.current),()=>i.disconnect()},[]),hn(()=>{let i=o.current?.getContext("2d");!i||!n||(Object.assign(i.canvas,{width:n*devicePixelRatio,height:e*devicePixelRatio}),i.scale(devicePixelRatio,devicePixelRatio),i.font="12px Roboto, system-ui, sans-serif",i.textBaseline="middle",t(i,n))});let s={width:"100%",height:`${e}px`,display:"block"};return{width:n,attributes:{ref:o,role:"img",style:s}}}function ut(e){return e?{text:"#bdbdbd",grid:"#ffffff1f",strong:"#eeeeee"}:{text:"#616161",grid:"#0000001a",strong:"#424242"}}function Dr(e,t,o){let n=(t-e)/Math.max(o,1)||1,r=[1,2,5,10].map(i=>i*10**Math.floor(Math.log10(n))).find(i=>i>=n)??n,s=Math.ceil(e/r);return Array.from({length:Math.max(Math.floor(t/r)-s+1,0)},(i,a)=>(s+a)*r)}var[Nn,Ju]=[84,22],Ul="own work",Qu="Own work is the step less the phases in which a rank may wait for the others. A slow rank is a bright row.",Ws=[[68,1,84],[59,82,139],[33,145,140],[94,201,98],[253,231,37]];function Xu(e){let t=Math.min(Math.max(e,0),.9999)*(Ws.length-1),[o=[],n=[]]=Ws.slice(Math.floor(t));return`rgb(${o.map((r,s)=>Math.round(r+((n[s]??0)-r)*(t%1))).join()})`}function Or(e,[t,o]=[0,0]){return t===o?`${e} ${B(t)}`:`${e}s ${B(t)}\u2013${B(o)}`}function Bl({heat:{metric:e,ranks:t,steps:o,cells:n},phases:r,basis:s}){let{place:i,go:a,dark:p}=re(),[f,g]=_e(),h=n.flat().filter(x=>x!==null).sort((x,$)=>x-$),[d=0,_=0]=[h[0],h[Math.ceil((h.length-1)*.998)]],v=Math.min(d,_*.7),y=Math.max(3,Math.min(26,Math.floor(400/t.length))),T=t.length*y,{width:E,attributes:C}=_o(T+Ju,(x,$)=>{let D=N=>Math.round(Nn+N/o.length*($-Nn));n.forEach((N,X)=>{N.forEach((U,De)=>{x.fillStyle=U===null?ut(p).grid:Xu((U-v)/(_-v||1)),x.fillRect(D(De),X*y,D(De+1)-D(De),y-+(y>9))})}),x.fillStyle=ut(p).text;for(let N=0;N<t.length;N+=Math.ceil(16/y))x.fillText(`rank ${B(t[N]?.[0]??0)}`,0,Math.max((N+.5)*y,7));let z=Math.ceil(o.length*110/($-Nn));for(let N=0;N<o.length&&D(N)<$-70;N+=z)x.fillText(`${N?"":"step "}${B(o[N]?.[0]??0)}`,D(N),T+12);x.strokeStyle="#f57c00",x.lineWidth=2,f&&x.strokeRect(D(f.column),f.row*y,D(f.column+1)-D(f.column),y)}),R=(x,$)=>g(t[x]&&o[$]?{row:x,column:$}:void 0),S=()=>{let[x,$]=o[f?.column??-1]??[],[D,z]=t[f?.row??-1]??[];x===void 0||Ee||a(x===$?{view:"step",step:x,rank:D===z?D:void 0}:{first:x,last:$})},P=x=>{let[$,D]={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[x.key]??[];x.key==="Enter"&&S(),!($===void 0||D===void 0)&&(x.preventDefault(),f?R(f.row+$,f.column+D):R(0,0))},L=()=>[["seconds",...o.map(x=>Or("step",x))],...n.map((x,$)=>[Or("rank",t[$]),...x])],j=f&&n[f.row]?.[f.column],W=f?Nn+(f.column+.5)/o.length*(E-Nn):0,Z=c(Xe,{hint:`${Qu} ${s}`,children:[se(v)," ",c("i",{class:"ramp",style:{background:`linear-gradient(to right, ${Ws.map(x=>`rgb(${x.join()})`).join()})`}})," ",se(_)]}),G=!Ee&&c(be,{children:[i.first!==void 0&&c("button",{type:"button",class:"link",onClick:()=>a(gn),children:"Show all steps"}),c(on,{label:"Show",options:[Ul,"total",...r],value:e,onChange:x=>a({metric:x===Ul?void 0:x})})]});return c(ue,{title:"Ranks over steps",about:Z,actions:G,csv:L,wide:!0,children:c("div",{class:"chart",children:[c("canvas",{...C,tabIndex:0,"aria-label":"Each rank's time over the steps. Arrow keys move, and Enter zooms in.",onPointerMove:({offsetX:x,offsetY:$})=>R(Math.floor($/y),Math.floor((x-Nn)/(E-Nn)*o.length)),onPointerLeave:()=>g(void 0),onBlur:()=>g(void 0),onClick:S,onKeyDown:P}),f&&c("div",{class:W>E/2?"tooltip on-left":"tooltip",style:{left:`${W}px`,top:`${(f.row+1)*y}px`},role:"tooltip","aria-live":"polite",children:[c("b",{children:[Or("Rank",t[f.row]),", ",Or("step",o[f.column])]}),c("div",{children:[c("span",{children:e})," ",j==null?Ft:se(j)]}),c("small",{children:s})]})]})})}var ep={ok:"",missing:"no data",behind:"far behind",died:"did not finish"};function Gl({run:e}){let{place:t,about:o}=re(),n=e.rank_count>1?{...o,rank:void 0}:void 0,r=e.summary?.phases.some(([h])=>h===t.metric)||t.metric==="total"?t.metric:void 0,{data:s,error:i}=ot("ranks",n&&{...n,metric:r,first:t.first,last:t.last}),a=ot("run",n).data;if(!n)return c(ue,{title:"Ranks",about:"This run has one rank. The ranks of a distributed job appear here side by side."});let p=a?.diagnosis.findings.filter(({kind:h})=>h==="straggler"||h==="imbalance")??[],f="No rank holds up the others.",g=nn(e.summary?.sources??["measured"],s?.clock??"host");return c("div",{class:"cards",children:[i&&c(et,{children:["Cannot load the ranks: ",i]}),a?.notes.filter(h=>h.kind.startsWith("rank_")).map(h=>c(et,{children:h.message},h.kind)),a&&a.diagnosis.status!=="inconclusive"&&(a.summary?.ranks??0)>1&&c(Ar,{diagnosis:{status:"healthy",message:f,findings:p}}),s&&c(Bl,{heat:s.heat,phases:s.phases,basis:g}),s&&c(tp,{ranks:s,basis:g})]})}function tp({ranks:{ranks:e,phases:t,count:o},basis:n}){let{go:r}=re(),s=Math.max(0,...e.map(p=>p.means[0]??0)),i=[Te("Rank",p=>p.rank,({rank:p,state:f,means:g})=>c("span",{class:"unbroken",children:[c("button",{type:"button",class:"link","aria-label":`Open rank ${p}`,disabled:Ee||!g.length,onClick:()=>r({view:"runs",rank:p}),children:p}),f!=="ok"&&c("span",{class:"badge",children:ep[f]})]})),...e.some(p=>p.host)?[Te("Host",p=>p.host,p=>c("span",{class:"unbroken",children:p.host}))]:[],{title:"Mean step",look:"picture",show:p=>c(Bo,{parts:t.map((f,g)=>[f,p.means[g+1]]),scale:s,basis:n,thin:!0})},Oe("Step (ms)","Its mean step. Ranks that wait for each other all have the same.",p=>p.means[0]),...t.map((p,f)=>Oe(p,`Milliseconds of ${p} in its mean step.`,g=>g.means[f+1])),rn("Last step","The last step that it has written.",p=>p.last_step)],a=[c(bn,{names:t},"legend"),o>e.length&&`the ${B(e.length)} of ${B(o)} with the most work`];return c(Fe,{title:"Each rank",about:a,columns:i,rows:e,basis:n,look:"ranks tall",sortable:!0,wide:!0})}var np=[Te("Phase",e=>e.name,e=>c(ht,{name:e.name})),Pr("Share","Its part of the time of all steps.",e=>e.share),Oe("Mean (ms)","The mean over the steps in which the phase ran.",e=>e.stats.mean),Oe("Median (ms)","Half of the steps in which it ran took less.",e=>e.stats.median),Oe("p95 (ms)","95% of the steps in which it ran took less.",e=>e.stats.p95),Oe("Max (ms)","The longest that it took in one step.",e=>e.stats.max),rn("Steps","The steps in which the phase ran, without those left out.",e=>e.stats.count)],op={warmup:"as warm-up",profiled:"because a profiler was running",partial:"because the trace holds only a part"};function Go(e){return nn(Object.keys(e.sources),e.clock)}function Kl({summary:e,asked:{first:t,last:o}}){let n=[t===void 0?`all ${e.mode} steps`:`${e.mode} steps ${B(Number(t))} to ${B(Number(o))}`,e.ranks>1&&`each the mean of ${B(e.ranks)} ranks`,`${Object.keys(e.sources).join(" and ")} on the ${e.clock} clock`];return c(Fe,{title:"Phases",about:n.filter(Boolean).join(", "),columns:np,rows:e.phases,footer:{name:"total",share:1,stats:e.total},basis:Go(e),wide:!0,children:rp(e).map(r=>r&&c("p",{class:"quiet",children:r},r))})}function rp(e){let{all_communication:t,per_update:o,retraces:n,averaged:r,missing:s}=e,i=e.phases.find(p=>p.name==="communication")?.per_step??0,a=sp(e);return[o!==null&&`An optimizer update takes ${se(o)}: ${Number(e.steps_per_update?.toPrecision(3))} steps.`,a.length>0&&`${a.join(", ")}: ${Ft}. Any such time is part of \u201Cother\u201D.`,"estimated"in e.sources&&"Forward, backward and optimizer are estimates: each step\u2019s measured compute was split by the shares in a profiler sample. What could not be split remains as compute.",t!==null&&`Communication ran for ${se(t)} a step, of which ${se(i)} was not hidden by compute.`,...Object.entries(e.left_out).map(([p,f])=>`Left out ${op[p]}: ${dt(f.count,"step")}, ${se(f.sum)}.`),s>0&&`No data for ${dt(s,"step number")} in between.`,r>0&&`${B(r)} steps ran several at a time. Each shows the mean of its group.`,n&&`The model was compiled again in ${dt(n.count,"step")}, ${se(n.sum)}.`]}function sp({mode:e,phases:t}){let o=new Set(t.map(r=>r.name)),n=e==="train"?["forward","backward","optimizer"]:["forward"];return["data",...o.has("compute")?[]:n].filter(r=>!o.has(r))}function ql({distribution:{edges:e,counts:t},summary:o}){let n=Ye(Ze),[r=1,s=1]=[e[0],e.at(-1)],i=[...o.phases.map(h=>h.name),"total"].filter(h=>Object.hasOwn(t,h)),a=s/r>150?[1]:s/r>20?[1,3]:[1,2,5],f=Array.from({length:20},(h,d)=>a.map(_=>+`${_}e${d-10}`)).flat().filter(h=>h>=r&&h<=s);return c(ue,{title:"Distributions",about:"how long each phase took, on a log scale",csv:()=>[["from (s)","to (s)",...i],...e.slice(1).map((h,d)=>[d?e[d]:0,h,...i.map(_=>t[_]?.[d])])],children:c("div",{class:"histograms",children:[i.map(h=>{let d=t[h]??[],_=Math.max(...d),v=h==="total"?"var(--quiet)":n.colour(h);return[c(ht,{name:h},"name"),c("span",{class:"histogram",children:d.map((y,T)=>{let E=`${T?`${se(e[T]??0)} to`:"up to"} ${se(e[T+1]??0)}`;return c("span",{"data-hint":y?`${h}: ${dt(y,"step")} took ${E}. ${Go(o)}`:void 0,children:y>0&&c("i",{style:{height:`${y/_*100}%`,background:v}})},e[T])})},"bins")]}),c("span",{}),c("span",{class:"scale",children:(f.length>1?f:[r,s]).map(h=>c("small",{style:{left:`${Math.log(h/r)/Math.log(s/r)*100}%`},children:On(h)},h))})]})})}function $r({figures:e,basis:t=""}){return c("dl",{class:"figures",children:e.map(([o,n,r])=>n?c("div",{children:[c("dt",{children:c(Xe,{hint:`${r} ${t}`,children:o})}),c("dd",{"data-hint":`${r} ${t}`,children:n})]},o):null)})}function jl({loader:{alone:e,wait:t,hidden:o,headroom:n}}){let r=[["Loader alone, mean",se(e.mean),"A batch after the first, drawn with no model. Measured on the host clock."],["p95",se(e.p95),"95% of those batches took less."],["First batch",se(e.first),"It includes starting the loader."],["Batches a second",e.mean>0&&go(1/e.mean),"The most steps a second that this loader can feed."],["The loop waited",se(t),"The mean of the phase data."],["Hidden behind other work",`${se(o)} (${Dn(e.mean?o/e.mean:0,0)})`,"The part of the loader's time that the loop did not wait for."]];return c(ue,{title:"Loader",about:`${B(e.batches)} batches drawn with no model`,wide:!0,children:[c($r,{figures:r}),n!==null&&c("p",{class:"quiet",children:["Headroom ",B(n,2),"\xD7:"," ",n>=1?"the loader is faster than the rest of the step by this factor, so prefetching can hide it.":"the loader is slower than the rest of the step, so prefetching alone cannot hide it."]})]})}var ip={process:{title:"\u2501 process",hint:"Its resident memory, without the loader's workers.",colour:"#56b4e9",dash:[]},device:{title:"\u254D device",hint:"What PyTorch's tensors held at that moment.",colour:"#009e73",dash:[7,3]},device_peak:{title:"\u2509 device peak",hint:"The most that they had held until then.",colour:"#e69f00",dash:[2,3]}},[Us,Ko,lp]=[170,64,22];function Yl({memory:{seconds:e,curves:t,rank:o},several:n}){let{dark:r}=re(),s=Object.entries(ip).flatMap(([d,_])=>t[d]?[{name:d,..._,values:t[d]}]:[]),i=d=>Math.max(1,...d.map(_=>_??0)),[a,p]=[i(s.flatMap(d=>d.values))*1.1,Math.max(...e,.001)],{attributes:f}=_o(Us,(d,_)=>{let v=T=>Ko+Math.max(T,0)/p*(_-Ko-28),y=T=>6+(1-T/a)*(Us-lp-6);d.textAlign="right";for(let T of Dr(0,a,4))d.fillStyle=ut(r).grid,d.fillRect(Ko,Math.round(y(T)),v(p)-Ko,1),d.fillStyle=ut(r).text,d.fillText(Fs(T),Ko-8,y(T));d.textAlign="center";for(let T of[0,p/2,p])d.fillText(T?se(T):"0",v(T),Us-8);d.lineWidth=2;for(let{values:T,colour:E,dash:C}of s)d.strokeStyle=d.fillStyle=E,d.setLineDash(C),d.beginPath(),T.forEach((R,S)=>{R!==null&&(d.lineTo(v(e[S]??0),y(R)),T.length<20&&d.fillRect(v(e[S]??0)-2,y(R)-2,4,4))}),d.stroke()}),g=()=>[["seconds",...s.map(({name:d})=>`${d} (bytes)`)],...e.map((d,_)=>[d,...s.map(({values:v})=>v[_])])],h=s.map(({name:d,title:_,hint:v,values:y})=>c(Xe,{hint:`${v} Sampled every few seconds.`,children:`${_}, at most ${Fs(i(y))}`},d));return c(ue,{title:"Memory",about:[n&&c("span",{children:["rank ",o]},"rank"),h],csv:g,children:c("canvas",{...f,"aria-label":"Memory over the run's time"})})}function Zl(e){let t=e.rank_count>1?", for the lowest rank":"";return`Measured on the ${e.has_device_clock?"device clock where there is one":"host clock"}${t}.`}function Jl({run:e}){if(!e.timers.length)return null;let t=[Te("Timer",n=>n.name),rn("Count","The intervals that were stored.",n=>n.stats.count),It("Total","The sum of those intervals.",n=>n.stats.sum),It("Mean","The mean interval.",n=>n.stats.mean),It("Median","Half of the intervals were shorter.",n=>n.stats.median),It("p95","95% of the intervals were shorter.",n=>n.stats.p95),It("Max","The longest interval.",n=>n.stats.max)];return c(Fe,{title:"Timers",about:"may overlap each other and the phases",columns:t,rows:e.timers,basis:"Measured.",sortable:!0,wide:!0})}function Ql({run:e}){let t=e.wall_time.reduce((s,i)=>s+i.seconds,0);if(!t)return null;let o=[Te("Part",s=>s.is_steps?`${s.name} steps`:s.name),It("Time","The steps of a mode, warm-up included, or time outside all steps.",s=>s.seconds),Pr("Share","Its part of the time for which the run had a writer.",s=>s.seconds/t),{title:"Of the run",look:"picture",show:s=>s.name!=="total"&&c("i",{class:"meter",style:{width:`${s.seconds/t*100}%`}})}],n={name:"total",is_steps:!1,seconds:t};return c(Fe,{title:"Wall time",about:"the steps, and the gaps between them",columns:o,rows:e.wall_time,footer:n,basis:Zl(e)})}var ap=[Te("Epoch",e=>e.epoch),rn("Steps","Its training steps.",e=>e.steps),It("Train","The time of its training steps.",e=>e.train),It("Eval","The time of its evaluation steps.",e=>e.eval),It("Rest","Outside those steps: callbacks and checkpoints at the epoch's end.",e=>e.rest),It("Total","The whole epoch.",e=>e.total)];function Xl({run:e}){if(!e.epochs.length)return null;let t=e.epoch_count>e.epochs.length&&`the last ${B(e.epochs.length)} of ${B(e.epoch_count)}`;return c(Fe,{title:"Epochs",about:t,columns:ap,rows:e.epochs,basis:Zl(e),look:"short"})}function ea({run:e}){let t=Object.entries(e.setting).map(([o,n])=>[o,Tr(n)]);return t.length?c(ue,{title:"Setting",csv:()=>[["key","value"],...t],wide:!0,children:c("dl",{children:t.map(([o,n])=>c("div",{children:[c("dt",{children:o}),c("dd",{children:n})]},o))})}):null}function Bs({marks:e}){let t={warmup:"warm-up",retrace:"compiled again"};return e.map(o=>c("span",{class:"badge",children:t[o]??o},o))}function Nr({steps:e,summary:t}){let{go:o}=re(),n=[Te("Step",r=>r.step,({step:r})=>c("button",{type:"button",class:"link","aria-label":`Open step ${B(r)}`,onClick:()=>o({view:"step",step:r}),children:B(r)})),Oe("Time (ms)","The whole step.",r=>r.total),Te("Slow in",r=>[r.phase,r.where?.replaceAll("`",""),...r.marks].filter(Boolean).join(" "),({phase:r,marks:s,where:i})=>c(be,{children:[c(ht,{name:r,plain:!0}),i&&c("span",{class:"quiet",children:[" ",c($n,{text:i})]}),c(Bs,{marks:s})]}),"The phase that was furthest above its usual time, and where the training thread was if the step stalled.")];return c(Fe,{title:"Slowest steps",columns:n,rows:e,basis:Go(t),look:"short"})}var qo={warmup:{sign:"\u25A8",title:"warm-up",hint:"Slow steps at the start or after a resume. The figures leave them out."},profiled:{sign:"\u25C6",title:"profiled",hint:"A profiler ran and slowed these steps. The figures leave them out."},retrace:{sign:"\u2731",title:"compiled again",hint:"The model was traced or compiled again in this step."},missing:{sign:"\u2715",title:"no data",hint:"These step numbers have no step: they were dropped, lost or not logged."},epoch:{sign:"\u250A",title:"epoch",hint:"A new epoch begins."},resume:{sign:"\u25B6",title:"resume",hint:"The run was started again here."},validation:{sign:"\u25CF",title:"validation",hint:"Evaluation steps ran here. They are not part of training's time."}};var cp="uplot",up="u-hz",pp="u-vt",fp="u-title",mp="u-wrap",dp="u-under",hp="u-over",gp="u-axis",Fn="u-off",bp="u-select",_p="u-cursor-x",wp="u-cursor-y",vp="u-cursor-pt",xp="u-legend",yp="u-live",kp="u-inline",Sp="u-series",Tp="u-marker",ta="u-label",Cp="u-value",Yo="width",Zo="height";var na="bottom",wo="left",Gs="right",ai="#000",oa=ai+"0",Ks="mousemove",ra="mousedown",qs="mouseup",sa="mouseenter",ia="mouseleave",la="dblclick",Rp="resize",Mp="scroll",aa="change",Vr="dppxchange",ci="--",Co=typeof window<"u",Qs=Co?document:null,xo=Co?window:null,Pp=Co?navigator:null,pe,Hr;function Xs(){let e=devicePixelRatio;pe!=e&&(pe=e,Hr&&ti(aa,Hr,Xs),Hr=matchMedia(`(min-resolution: ${pe-.001}dppx) and (max-resolution: ${pe+.001}dppx)`),In(aa,Hr,Xs),xo.dispatchEvent(new CustomEvent(Vr)))}function yt(e,t){if(t!=null){let o=e.classList;!o.contains(t)&&o.add(t)}}function ei(e,t){let o=e.classList;o.contains(t)&&o.remove(t)}function Ce(e,t,o){e.style[t]=o+"px"}function Vt(e,t,o,n){let r=Qs.createElement(e);return t!=null&&yt(r,t),o?.insertBefore(r,n),r}function At(e,t){return Vt("div",e,t)}var ca=new WeakMap;function Qt(e,t,o,n,r){let s="translate("+t+"px,"+o+"px)",i=ca.get(e);s!=i&&(e.style.transform=s,ca.set(e,s),t<0||o<0||t>n||o>r?yt(e,Fn):ei(e,Fn))}var ua=new WeakMap;function pa(e,t,o){let n=t+o,r=ua.get(e);n!=r&&(ua.set(e,n),e.style.background=t,e.style.borderColor=o)}var fa=new WeakMap;function ma(e,t,o,n){let r=t+""+o,s=fa.get(e);r!=s&&(fa.set(e,r),e.style.height=o+"px",e.style.width=t+"px",e.style.marginLeft=n?-t/2+"px":0,e.style.marginTop=n?-o/2+"px":0)}var ui={passive:!0},Ep={...ui,capture:!0};function In(e,t,o,n){t.addEventListener(e,o,n?Ep:ui)}function ti(e,t,o,n){t.removeEventListener(e,o,ui)}Co&&Xs();function Wt(e,t,o,n){let r;o=o||0,n=n||t.length-1;let s=n<=2147483647;for(;n-o>1;)r=s?o+n>>1:kt((o+n)/2),t[r]<e?o=r:n=r;return e-t[o]<=t[n]-e?o:n}function Va(e){return(o,n,r)=>{let s=-1,i=-1;for(let a=n;a<=r;a++)if(e(o[a])){s=a;break}for(let a=r;a>=n;a--)if(e(o[a])){i=a;break}return[s,i]}}var Wa=e=>e!=null,Ua=e=>e!=null&&e>0,Br=Va(Wa),Lp=Va(Ua);function Ap(e,t,o,n=0,r=!1){let s=r?Lp:Br,i=r?Ua:Wa;[t,o]=s(e,t,o);let a=e[t],p=e[t];if(t>-1)if(n==1)a=e[t],p=e[o];else if(n==-1)a=e[o],p=e[t];else for(let f=t;f<=o;f++){let g=e[f];i(g)&&(g<a?a=g:g>p&&(p=g))}return[a??we,p??-we]}function Gr(e,t,o,n){let r=ga(e),s=ga(t);e==t&&(r==-1?(e*=o,t/=o):(e/=o,t*=o));let i=o==10?sn:Ba,a=r==1?kt:Dt,p=s==1?Dt:kt,f=a(i(Ve(e))),g=p(i(Ve(t))),h=yo(o,f),d=yo(o,g);return o==10&&(f<0&&(h=ve(h,-f)),g<0&&(d=ve(d,-g))),n||o==2?(e=h*r,t=d*s):(e=ja(e,h),t=Kr(t,d)),[e,t]}function pi(e,t,o,n){let r=Gr(e,t,o,n);return e==0&&(r[0]=0),t==0&&(r[1]=0),r}var fi=.1,da={mode:3,pad:fi},Qo={pad:0,soft:null,mode:0},Dp={min:Qo,max:Qo};function Wr(e,t,o,n){return qr(o)?ha(e,t,o):(Qo.pad=o,Qo.soft=n?0:null,Qo.mode=n?3:0,ha(e,t,Dp))}function le(e,t){return e??t}function Op(e,t,o){for(t=le(t,0),o=le(o,e.length-1);t<=o;){if(e[t]!=null)return!0;t++}return!1}function ha(e,t,o){let n=o.min,r=o.max,s=le(n.pad,0),i=le(r.pad,0),a=le(n.hard,-we),p=le(r.hard,we),f=le(n.soft,we),g=le(r.soft,-we),h=le(n.mode,0),d=le(r.mode,0),_=t-e,v=sn(_),y=pt(Ve(e),Ve(t)),T=sn(y),E=Ve(T-v);(_<1e-24||E>10)&&(_=0,(e==0||t==0)&&(_=1e-24,h==2&&f!=we&&(s=0),d==2&&g!=-we&&(i=0)));let C=_||y||1e3,R=sn(C),S=yo(10,kt(R)),P=C*(_==0?e==0?.1:1:s),L=ve(ja(e-P,S/10),24),j=e>=f&&(h==1||h==3&&L<=f||h==2&&L>=f)?f:we,W=pt(a,L<j&&e>=j?j:Ut(j,L)),Z=C*(_==0?t==0?.1:1:i),G=ve(Kr(t+Z,S/10),24),x=t<=g&&(d==1||d==3&&G>=g||d==2&&G<=g)?g:-we,$=Ut(p,G>x&&t<=x?x:pt(x,G));return W==$&&W==0&&($=100),[W,$]}var $p=new Intl.NumberFormat(Co?Pp.language:"en-US"),mi=e=>$p.format(e),St=Math,Ir=St.PI,Ve=St.abs,kt=St.floor,Ie=St.round,Dt=St.ceil,Ut=St.min,pt=St.max,yo=St.pow,ga=St.sign,sn=St.log10,Ba=St.log2,Np=(e,t=1)=>St.sinh(e)*t,js=(e,t=1)=>St.asinh(e/t),we=1/0;function ba(e){return(sn((e^e>>31)-(e>>31))|0)+1}function ni(e,t,o){return Ut(pt(e,t),o)}function Ga(e){return typeof e=="function"}function oe(e){return Ga(e)?e:()=>e}var Hp=()=>{},Ka=e=>e,qa=(e,t)=>t,zp=e=>null,_a=e=>!0,wa=(e,t)=>e==t,Fp=/\.\d*?(?=9{6,}|0{6,})/gm,Vn=e=>{if(Za(e)||wn.has(e))return e;let t=`${e}`,o=t.match(Fp);if(o==null)return e;let n=o[0].length-1;if(t.indexOf("e-")!=-1){let[r,s]=t.split("e");return+`${Vn(r)}e${s}`}return ve(e,n)};function Hn(e,t){return Vn(ve(Vn(e/t))*t)}function Kr(e,t){return Vn(Dt(Vn(e/t))*t)}function ja(e,t){return Vn(kt(Vn(e/t))*t)}function ve(e,t=0){if(Za(e))return e;let o=10**t,n=e*o*(1+Number.EPSILON);return Ie(n)/o}var wn=new Map;function Ya(e){return((""+e).split(".")[1]||"").length}function er(e,t,o,n){let r=[],s=n.map(Ya);for(let i=t;i<o;i++){let a=Ve(i),p=ve(yo(e,i),a);for(let f=0;f<n.length;f++){let g=e==10?+`${n[f]}e${i}`:n[f]*p,h=(i>=0?0:a)+(i>=s[f]?0:s[f]),d=e==10?g:ve(g,h);r.push(d),wn.set(d,h)}}return r}var Xo={},di=[],ko=[null,null],_n=Array.isArray,Za=Number.isInteger,Ip=e=>e===void 0;function va(e){return typeof e=="string"}function qr(e){let t=!1;if(e!=null){let o=e.constructor;t=o==null||o==Object}return t}function Vp(e){return e!=null&&typeof e=="object"}var Wp=Object.getPrototypeOf(Uint8Array),Ja="__proto__";function So(e,t=qr){let o;if(_n(e)){let n=e.find(r=>r!=null);if(_n(n)||t(n)){o=Array(e.length);for(let r=0;r<e.length;r++)o[r]=So(e[r],t)}else o=e.slice()}else if(e instanceof Wp)o=e.slice();else if(t(e)){o={};for(let n in e)n!=Ja&&(o[n]=So(e[n],t))}else o=e;return o}function Ne(e){let t=arguments;for(let o=1;o<t.length;o++){let n=t[o];for(let r in n)r!=Ja&&(qr(e[r])?Ne(e[r],So(n[r])):e[r]=So(n[r]))}return e}var Up=0,Bp=1,Gp=2;function Kp(e,t,o){for(let n=0,r,s=-1;n<t.length;n++){let i=t[n];if(i>s){for(r=i-1;r>=0&&e[r]==null;)e[r--]=null;for(r=i+1;r<o&&e[r]==null;)e[s=r++]=null}}}function qp(e,t){if(Zp(e)){let i=e[0].slice();for(let a=1;a<e.length;a++)i.push(...e[a].slice(1));return Jp(i[0])||(i=Yp(i)),i}let o=new Set;for(let i=0;i<e.length;i++){let p=e[i][0],f=p.length;for(let g=0;g<f;g++)o.add(p[g])}let n=[Array.from(o).sort((i,a)=>i-a)],r=n[0].length,s=new Map;for(let i=0;i<r;i++)s.set(n[0][i],i);for(let i=0;i<e.length;i++){let a=e[i],p=a[0];for(let f=1;f<a.length;f++){let g=a[f],h=Array(r).fill(void 0),d=t?t[i][f]:Bp,_=[];for(let v=0;v<g.length;v++){let y=g[v],T=s.get(p[v]);y===null?d!=Up&&(h[T]=y,d==Gp&&_.push(T)):h[T]=y}Kp(h,_,r),n.push(h)}}return n}var jp=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Yp(e){let t=e[0],o=t.length,n=Array(o);for(let s=0;s<n.length;s++)n[s]=s;n.sort((s,i)=>t[s]-t[i]);let r=[];for(let s=0;s<e.length;s++){let i=e[s],a=Array(o);for(let p=0;p<o;p++)a[p]=i[n[p]];r.push(a)}return r}function Zp(e){let t=e[0][0],o=t.length;for(let n=1;n<e.length;n++){let r=e[n][0];if(r.length!=o)return!1;if(r!=t){for(let s=0;s<o;s++)if(r[s]!=t[s])return!1}}return!0}function Jp(e,t=100){let o=e.length;if(o<=1)return!0;let n=0,r=o-1;for(;n<=r&&e[n]==null;)n++;for(;r>=n&&e[r]==null;)r--;if(r<=n)return!0;let s=pt(1,kt((r-n+1)/t));for(let i=e[n],a=n+s;a<=r;a+=s){let p=e[a];if(p!=null){if(p<=i)return!1;i=p}}return!0}var Qa=["January","February","March","April","May","June","July","August","September","October","November","December"],Xa=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function ec(e){return e.slice(0,3)}var Qp=Xa.map(ec),Xp=Qa.map(ec),ef={MMMM:Qa,MMM:Xp,WWWW:Xa,WWW:Qp};function jo(e){return(e<10?"0":"")+e}function tf(e){return(e<10?"00":e<100?"0":"")+e}var nf={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,t)=>t.MMMM[e.getMonth()],MMM:(e,t)=>t.MMM[e.getMonth()],MM:e=>jo(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>jo(e.getDate()),D:e=>e.getDate(),WWWW:(e,t)=>t.WWWW[e.getDay()],WWW:(e,t)=>t.WWW[e.getDay()],HH:e=>jo(e.getHours()),H:e=>e.getHours(),h:e=>{let t=e.getHours();return t==0?12:t>12?t-12:t},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>jo(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>jo(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>tf(e.getMilliseconds())};function hi(e,t){t=t||ef;let o=[],n=/\{([a-z]+)\}|[^{]+/gi,r;for(;r=n.exec(e);)o.push(r[0][0]=="{"?nf[r[1]]:r[0]);return s=>{let i="";for(let a=0;a<o.length;a++)i+=typeof o[a]=="string"?o[a]:o[a](s,t);return i}}var of=new Intl.DateTimeFormat().resolvedOptions().timeZone;function rf(e,t){let o;return t=="UTC"||t=="Etc/UTC"?o=new Date(+e+e.getTimezoneOffset()*6e4):t==of?o=e:(o=new Date(e.toLocaleString("en-US",{timeZone:t})),o.setMilliseconds(e.getMilliseconds())),o}var tc=e=>e%1==0,Ur=[1,2,2.5,5],sf=er(10,-32,0,Ur),nc=er(10,0,32,Ur),lf=nc.filter(tc),zn=sf.concat(nc),gi=`
`,oc="{YYYY}",xa=gi+oc,rc="{M}/{D}",Jo=gi+rc,zr=Jo+"/{YY}",sc="{aa}",af="{h}:{mm}",vo=af+sc,ya=gi+vo,ka=":{ss}",me=null;function ic(e){let t=e*1e3,o=t*60,n=o*60,r=n*24,s=r*30,i=r*365,p=(e==1?er(10,0,3,Ur).filter(tc):er(10,-3,0,Ur)).concat([t,t*5,t*10,t*15,t*30,o,o*5,o*10,o*15,o*30,n,n*2,n*3,n*4,n*6,n*8,n*12,r,r*2,r*3,r*4,r*5,r*6,r*7,r*8,r*9,r*10,r*15,s,s*2,s*3,s*4,s*6,i,i*2,i*5,i*10,i*25,i*50,i*100]),f=[[i,oc,me,me,me,me,me,me,1],[r*28,"{MMM}",xa,me,me,me,me,me,1],[r,rc,xa,me,me,me,me,me,1],[n,"{h}"+sc,zr,me,Jo,me,me,me,1],[o,vo,zr,me,Jo,me,me,me,1],[t,ka,zr+" "+vo,me,Jo+" "+vo,me,ya,me,1],[e,ka+".{fff}",zr+" "+vo,me,Jo+" "+vo,me,ya,me,1]];function g(h){return(d,_,v,y,T,E)=>{let C=[],R=T>=i,S=T>=s&&T<i,P=h(v),L=ve(P*e,3),j=Ys(P.getFullYear(),R?0:P.getMonth(),S||R?1:P.getDate()),W=ve(j*e,3);if(S||R){let Z=S?T/s:0,G=R?T/i:0,x=L==W?L:ve(Ys(j.getFullYear()+G,j.getMonth()+Z,1)*e,3),$=new Date(Ie(x/e)),D=$.getFullYear(),z=$.getMonth();for(let N=0;x<=y;N++){let X=Ys(D+G*N,z+Z*N,1),U=X-h(ve(X*e,3));x=ve((+X+U)*e,3),x<=y&&C.push(x)}}else{let Z=T>=r?r:T,G=kt(v)-kt(L),x=W+G+Kr(L-W,Z);C.push(x);let $=h(x),D=$.getHours()+$.getMinutes()/o+$.getSeconds()/n,z=T/n,N=d.axes[_]._space,X=E/N;for(;x=ve(x+T,e==1?0:3),!(x>y);)if(z>1){let U=kt(ve(D+z,6))%24,te=h(x).getHours()-U;te>1&&(te=-1),x-=te*n,D=(D+z)%24;let he=C[C.length-1];ve((x-he)/T,3)*X>=.7&&C.push(x)}else C.push(x)}return C}}return[p,f,g]}var[cf,uf,pf]=ic(1),[ff,mf,df]=ic(.001);er(2,-53,53,[1]);function Sa(e,t){return e.map(o=>o.map((n,r)=>r==0||r==8||n==null?n:t(r==1||o[8]==0?n:o[1]+n)))}function Ta(e,t){return(o,n,r,s,i)=>{let a=t.find(v=>i>=v[0])||t[t.length-1],p,f,g,h,d,_;return n.map(v=>{let y=e(v),T=y.getFullYear(),E=y.getMonth(),C=y.getDate(),R=y.getHours(),S=y.getMinutes(),P=y.getSeconds(),L=T!=p&&a[2]||E!=f&&a[3]||C!=g&&a[4]||R!=h&&a[5]||S!=d&&a[6]||P!=_&&a[7]||a[1];return p=T,f=E,g=C,h=R,d=S,_=P,L(y)})}}function hf(e,t){let o=hi(t);return(n,r,s,i,a)=>r.map(p=>o(e(p)))}function Ys(e,t,o){return new Date(e,t,o)}function Ca(e,t){return t(e)}var gf="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Ra(e,t){return(o,n,r,s)=>s==null?ci:t(e(n))}function bf(e,t){let o=e.series[t];return o.width?o.stroke(e,t):o.points.width?o.points.stroke(e,t):null}function _f(e,t){return e.series[t].fill(e,t)}var wf={show:!0,live:!0,isolate:!1,mount:Hp,markers:{show:!0,width:2,stroke:bf,fill:_f,dash:"solid"},idx:null,idxs:null,values:[]};function vf(e,t){let o=e.cursor.points,n=At(),r=o.size(e,t);Ce(n,Yo,r),Ce(n,Zo,r);let s=r/-2;Ce(n,"marginLeft",s),Ce(n,"marginTop",s);let i=o.width(e,t,r);return i&&Ce(n,"borderWidth",i),n}function xf(e,t){let o=e.series[t].points;return o._fill||o._stroke}function yf(e,t){let o=e.series[t].points;return o._stroke||o._fill}function kf(e,t){return e.series[t].points.size}var Zs=[0,0];function Sf(e,t,o){return Zs[0]=t,Zs[1]=o,Zs}function Fr(e,t,o,n=!0){return r=>{r.button==0&&(!n||r.target==t)&&o(r)}}function Js(e,t,o,n=!0){return r=>{(!n||r.target==t)&&o(r)}}var Tf={show:!0,x:!0,y:!0,lock:!1,move:Sf,points:{one:!1,show:vf,size:kf,width:0,stroke:yf,fill:xf},bind:{mousedown:Fr,mouseup:Fr,click:Fr,dblclick:Fr,mousemove:Js,mouseleave:Js,mouseenter:Js},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,t)=>{t.stopPropagation(),t.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,t,o,n,r)=>n-r,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},lc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},bi=Ne({},lc,{filter:qa}),ac=Ne({},bi,{size:10}),cc=Ne({},lc,{show:!1}),_i='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',uc="bold "+_i,pc=1.5,Ma={show:!0,scale:"x",stroke:ai,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:uc,side:2,grid:bi,ticks:ac,border:cc,font:_i,lineGap:pc,rotate:0},Cf="Value",Rf="Time",Pa={show:!0,scale:"x",auto:!1,sorted:1,min:we,max:-we,idxs:[]};function Mf(e,t,o,n,r){return t.map(s=>s==null?"":mi(s))}function Pf(e,t,o,n,r,s,i){let a=[],p=wn.get(r)||0;o=i?o:ve(Kr(o,r),p);for(let f=o;f<=n;f=ve(f+r,p))a.push(Object.is(f,-0)?0:f);return a}function oi(e,t,o,n,r,s,i){let a=[],p=e.scales[e.axes[t].scale].log,f=p==10?sn:Ba,g=kt(f(o));r=yo(p,g),p==10&&(r=zn[Wt(r,zn)]);let h=o,d=r*p;p==10&&(d=zn[Wt(d,zn)]);do a.push(h),h=h+r,p==10&&!wn.has(h)&&(h=ve(h,wn.get(r))),h>=d&&(r=h,d=r*p,p==10&&(d=zn[Wt(d,zn)]));while(h<=n);return a}function Ef(e,t,o,n,r,s,i){let p=e.scales[e.axes[t].scale].asinh,f=n>p?oi(e,t,pt(p,o),n,r):[p],g=n>=0&&o<=0?[0]:[];return(o<-p?oi(e,t,pt(p,-n),-o,r):[p]).reverse().map(d=>-d).concat(g,f)}var fc=/./,Lf=/[12357]/,Af=/[125]/,Ea=/1/,ri=(e,t,o,n)=>e.map((r,s)=>t==4&&r==0||s%n==0&&o.test(r.toExponential()[r<0?1:0])?r:null);function Df(e,t,o,n,r){let s=e.axes[o],i=s.scale,a=e.scales[i],p=e.valToPos,f=s._space,g=p(10,i),h=p(9,i)-g>=f?fc:p(7,i)-g>=f?Lf:p(5,i)-g>=f?Af:Ea;if(h==Ea){let d=Ve(p(1,i)-g);if(d<f)return ri(t.slice().reverse(),a.distr,h,Dt(f/d)).reverse()}return ri(t,a.distr,h,1)}function Of(e,t,o,n,r){let s=e.axes[o],i=s.scale,a=s._space,p=e.valToPos,f=Ve(p(1,i)-p(2,i));return f<a?ri(t.slice().reverse(),3,fc,Dt(a/f)).reverse():t}function $f(e,t,o,n){return n==null?ci:t==null?"":mi(t)}var La={show:!0,scale:"y",stroke:ai,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:uc,side:3,grid:bi,ticks:ac,border:cc,font:_i,lineGap:pc,rotate:0};function Nf(e,t){let o=3+(e||1)*2;return ve(o*t,3)}function Hf(e,t){let{scale:o,idxs:n}=e.series[0],r=e._data[0],s=e.valToPos(r[n[0]],o,!0),i=e.valToPos(r[n[1]],o,!0),a=Ve(i-s),p=e.series[t],f=a/(p.points.space*pe);return n[1]-n[0]<=f}var Aa={scale:null,auto:!0,sorted:0,min:we,max:-we},mc=(e,t,o,n,r)=>r,Da={show:!0,auto:!0,sorted:0,gaps:mc,alpha:1,facets:[Ne({},Aa,{scale:"x"}),Ne({},Aa,{scale:"y"})]},Oa={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:mc,alpha:1,points:{show:Hf,filter:null},values:null,min:we,max:-we,idxs:[],path:null,clip:null};function zf(e,t,o,n,r){return o/10}var dc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Ff=Ne({},dc,{time:!1,ori:1}),$a={};function hc(e,t){let o=$a[e];return o||(o={key:e,plots:[],sub(n){o.plots.push(n)},unsub(n){o.plots=o.plots.filter(r=>r!=n)},pub(n,r,s,i,a,p,f){for(let g=0;g<o.plots.length;g++)o.plots[g]!=r&&o.plots[g].pub(n,r,s,i,a,p,f)}},e!=null&&($a[e]=o)),o}var To=1,si=2;function Wn(e,t,o){let n=e.mode,r=e.series[t],s=n==2?e._data[t]:e._data,i=e.scales,a=e.bbox,p=s[0],f=n==2?s[1]:s[t],g=n==2?i[r.facets[0].scale]:i[e.series[0].scale],h=n==2?i[r.facets[1].scale]:i[r.scale],d=a.left,_=a.top,v=a.width,y=a.height,T=e.valToPosH,E=e.valToPosV;return g.ori==0?o(r,p,f,g,h,T,E,d,_,v,y,Yr,Ro,Jr,bc,wc):o(r,p,f,g,h,E,T,_,d,y,v,Zr,Mo,xi,_c,vc)}function wi(e,t){let o=0,n=0,r=le(e.bands,di);for(let s=0;s<r.length;s++){let i=r[s];i.series[0]==t?o=i.dir:i.series[1]==t&&(i.dir==1?n|=1:n|=2)}return[o,n==1?-1:n==2?1:n==3?2:0]}function If(e,t,o,n,r){let s=e.mode,i=e.series[t],a=s==2?i.facets[1].scale:i.scale,p=e.scales[a];return r==-1?p.min:r==1?p.max:p.distr==3?p.dir==1?p.min:p.max:0}function ln(e,t,o,n,r,s){return Wn(e,t,(i,a,p,f,g,h,d,_,v,y,T)=>{let E=i.pxRound,C=f.dir*(f.ori==0?1:-1),R=f.ori==0?Ro:Mo,S,P;C==1?(S=o,P=n):(S=n,P=o);let L=E(h(a[S],f,y,_)),j=E(d(p[S],g,T,v)),W=E(h(a[P],f,y,_)),Z=E(d(s==1?g.max:g.min,g,T,v)),G=new Path2D(r);return R(G,W,Z),R(G,L,Z),R(G,L,j),G})}function jr(e,t,o,n,r,s){let i=null;if(e.length>0){i=new Path2D;let a=t==0?Jr:xi,p=o;for(let h=0;h<e.length;h++){let d=e[h];if(d[1]>d[0]){let _=d[0]-p;_>0&&a(i,p,n,_,n+s),p=d[1]}}let f=o+r-p,g=10;f>0&&a(i,p,n-g/2,f,n+s+g)}return i}function Vf(e,t,o){let n=e[e.length-1];n&&n[0]==t?n[1]=o:e.push([t,o])}function vi(e,t,o,n,r,s,i){let a=[],p=e.length;for(let f=r==1?o:n;f>=o&&f<=n;f+=r)if(t[f]===null){let h=f,d=f;if(r==1)for(;++f<=n&&t[f]===null;)d=f;else for(;--f>=o&&t[f]===null;)d=f;let _=s(e[h]),v=d==h?_:s(e[d]),y=h-r;_=i<=0&&y>=0&&y<p?s(e[y]):_;let E=d+r;v=i>=0&&E>=0&&E<p?s(e[E]):v,v>=_&&a.push([_,v])}return a}function Na(e){return e==0?Ka:e==1?Ie:t=>Hn(t,e)}function gc(e){let t=e==0?Yr:Zr,o=e==0?(r,s,i,a,p,f)=>{r.arcTo(s,i,a,p,f)}:(r,s,i,a,p,f)=>{r.arcTo(i,s,p,a,f)},n=e==0?(r,s,i,a,p)=>{r.rect(s,i,a,p)}:(r,s,i,a,p)=>{r.rect(i,s,p,a)};return(r,s,i,a,p,f=0,g=0)=>{f==0&&g==0?n(r,s,i,a,p):(f=Ut(f,a/2,p/2),g=Ut(g,a/2,p/2),t(r,s+f,i),o(r,s+a,i,s+a,i+p,f),o(r,s+a,i+p,s,i+p,g),o(r,s,i+p,s,i,g),o(r,s,i,s+a,i,f),r.closePath())}}var Yr=(e,t,o)=>{e.moveTo(t,o)},Zr=(e,t,o)=>{e.moveTo(o,t)},Ro=(e,t,o)=>{e.lineTo(t,o)},Mo=(e,t,o)=>{e.lineTo(o,t)},Jr=gc(0),xi=gc(1),bc=(e,t,o,n,r,s)=>{e.arc(t,o,n,r,s)},_c=(e,t,o,n,r,s)=>{e.arc(o,t,n,r,s)},wc=(e,t,o,n,r,s,i)=>{e.bezierCurveTo(t,o,n,r,s,i)},vc=(e,t,o,n,r,s,i)=>{e.bezierCurveTo(o,t,r,n,i,s)};function xc(e){return(t,o,n,r,s)=>Wn(t,o,(i,a,p,f,g,h,d,_,v,y,T)=>{let{pxRound:E,points:C}=i,R,S;f.ori==0?(R=Yr,S=bc):(R=Zr,S=_c);let P=ve(C.width*pe,3),L=(C.size-C.width)/2*pe,j=ve(L*2,3),W=new Path2D,Z=new Path2D,{left:G,top:x,width:$,height:D}=t.bbox;Jr(Z,G-j,x-j,$+j*2,D+j*2);let z=N=>{if(p[N]!=null){let X=E(h(a[N],f,y,_)),U=E(d(p[N],g,T,v));R(W,X+L,U),S(W,X,U,L,0,Ir*2)}};if(s)s.forEach(z);else for(let N=n;N<=r;N++)z(N);return{stroke:P>0?W:null,fill:W,clip:Z,flags:To|si}})}function yc(e){return(t,o,n,r,s,i)=>{n!=r&&(s!=n&&i!=n&&e(t,o,n),s!=r&&i!=r&&e(t,o,r),e(t,o,i))}}var Wf=yc(Ro),Uf=yc(Mo);function kc(e){let t=le(e?.alignGaps,0);return(o,n,r,s)=>Wn(o,n,(i,a,p,f,g,h,d,_,v,y,T)=>{[r,s]=Br(p,r,s);let E=i.pxRound,C=D=>E(h(D,f,y,_)),R=D=>E(d(D,g,T,v)),S,P;f.ori==0?(S=Ro,P=Wf):(S=Mo,P=Uf);let L=f.dir*(f.ori==0?1:-1),j={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:To},W=j.stroke,Z=!1;if(s-r>=y*4){let D=K=>o.posToVal(K,f.key,!0),z=null,N=null,X,U,De,de=C(a[L==1?r:s]),te=C(a[r]),he=C(a[s]),ee=D(L==1?te+1:he-1);for(let K=L==1?r:s;K>=r&&K<=s;K+=L){let He=a[K],Re=(L==1?He<ee:He>ee)?de:C(He),fe=p[K];Re==de?fe!=null?(U=fe,z==null?(S(W,Re,R(U)),X=z=N=U):U<z?z=U:U>N&&(N=U)):fe===null&&(Z=!0):(z!=null&&P(W,de,R(z),R(N),R(X),R(U)),fe!=null?(U=fe,S(W,Re,R(U)),z=N=X=U):(z=N=null,fe===null&&(Z=!0)),de=Re,ee=D(de+L))}z!=null&&z!=N&&De!=de&&P(W,de,R(z),R(N),R(X),R(U))}else for(let D=L==1?r:s;D>=r&&D<=s;D+=L){let z=p[D];z===null?Z=!0:z!=null&&S(W,C(a[D]),R(z))}let[x,$]=wi(o,n);if(i.fill!=null||x!=0){let D=j.fill=new Path2D(W),z=i.fillTo(o,n,i.min,i.max,x),N=R(z),X=C(a[r]),U=C(a[s]);L==-1&&([U,X]=[X,U]),S(D,U,N),S(D,X,N)}if(!i.spanGaps){let D=[];Z&&D.push(...vi(a,p,r,s,L,C,t)),j.gaps=D=i.gaps(o,n,r,s,D),j.clip=jr(D,f.ori,_,v,y,T)}return $!=0&&(j.band=$==2?[ln(o,n,r,s,W,-1),ln(o,n,r,s,W,1)]:ln(o,n,r,s,W,$)),j})}function Bf(e){let t=le(e.align,1),o=le(e.ascDesc,!1),n=le(e.alignGaps,0),r=le(e.extend,!1);return(s,i,a,p)=>Wn(s,i,(f,g,h,d,_,v,y,T,E,C,R)=>{[a,p]=Br(h,a,p);let S=f.pxRound,{left:P,width:L}=s.bbox,j=te=>S(v(te,d,C,T)),W=te=>S(y(te,_,R,E)),Z=d.ori==0?Ro:Mo,G={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:To},x=G.stroke,$=d.dir*(d.ori==0?1:-1),D=W(h[$==1?a:p]),z=j(g[$==1?a:p]),N=z,X=z;r&&t==-1&&(X=P,Z(x,X,D)),Z(x,z,D);for(let te=$==1?a:p;te>=a&&te<=p;te+=$){let he=h[te];if(he==null)continue;let ee=j(g[te]),K=W(he);t==1?Z(x,ee,D):Z(x,N,K),Z(x,ee,K),D=K,N=ee}let U=N;r&&t==1&&(U=P+L,Z(x,U,D));let[De,de]=wi(s,i);if(f.fill!=null||De!=0){let te=G.fill=new Path2D(x),he=f.fillTo(s,i,f.min,f.max,De),ee=W(he);Z(te,U,ee),Z(te,X,ee)}if(!f.spanGaps){let te=[];te.push(...vi(g,h,a,p,$,j,n));let he=f.width*pe/2,ee=o||t==1?he:-he,K=o||t==-1?-he:he;te.forEach(He=>{He[0]+=ee,He[1]+=K}),G.gaps=te=f.gaps(s,i,a,p,te),G.clip=jr(te,d.ori,T,E,C,R)}return de!=0&&(G.band=de==2?[ln(s,i,a,p,x,-1),ln(s,i,a,p,x,1)]:ln(s,i,a,p,x,de)),G})}function Ha(e,t,o,n,r,s,i=we){if(e.length>1){let a=null;for(let p=0,f=1/0;p<e.length;p++)if(t[p]!==void 0){if(a!=null){let g=Ve(e[p]-e[a]);g<f&&(f=g,i=Ve(o(e[p],n,r,s)-o(e[a],n,r,s)))}a=p}}return i}function Gf(e){e=e||Xo;let t=le(e.size,[.6,we,1]),o=e.align||0,n=e.gap||0,r=e.radius;r=r==null?[0,0]:typeof r=="number"?[r,0]:r;let s=oe(r),i=1-t[0],a=le(t[1],we),p=le(t[2],1),f=le(e.disp,Xo),g=le(e.each,_=>{}),{fill:h,stroke:d}=f;return(_,v,y,T)=>Wn(_,v,(E,C,R,S,P,L,j,W,Z,G,x)=>{let $=E.pxRound,D=o,z=n*pe,N=a*pe,X=p*pe,U,De;S.ori==0?[U,De]=s(_,v):[De,U]=s(_,v);let de=S.dir*(S.ori==0?1:-1),te=S.ori==0?Jr:xi,he=S.ori==0?g:(I,xe,ze,jn,yn,Gt,kn)=>{g(I,xe,ze,yn,jn,kn,Gt)},ee=le(_.bands,di).find(I=>I.series[0]==v),K=ee!=null?ee.dir:0,He=E.fillTo(_,v,E.min,E.max,K),rt=$(j(He,P,x,Z)),Re,fe,Ot,gt=G,Pe=$(E.width*pe),Bt=!1,Xt=null,Tt=null,an=null,Gn=null;h!=null&&(Pe==0||d!=null)&&(Bt=!0,Xt=h.values(_,v,y,T),Tt=new Map,new Set(Xt).forEach(I=>{I!=null&&Tt.set(I,new Path2D)}),Pe>0&&(an=d.values(_,v,y,T),Gn=new Map,new Set(an).forEach(I=>{I!=null&&Gn.set(I,new Path2D)})));let{x0:Kn,size:Eo}=f;if(Kn!=null&&Eo!=null){D=1,C=Kn.values(_,v,y,T),Kn.unit==2&&(C=C.map(ze=>_.posToVal(W+ze*G,S.key,!0)));let I=Eo.values(_,v,y,T);Eo.unit==2?fe=I[0]*G:fe=L(I[0],S,G,W)-L(0,S,G,W),gt=Ha(C,R,L,S,G,W,gt),Ot=gt-fe+z}else gt=Ha(C,R,L,S,G,W,gt),Ot=gt*i+z,fe=gt-Ot;Ot<1&&(Ot=0),Pe>=fe/2&&(Pe=0),Ot<5&&($=Ka);let tr=Ot>0,vn=gt-Ot-(tr?Pe:0);fe=$(ni(vn,X,N)),Re=(D==0?fe/2:D==de?0:fe)-D*de*((D==0?z/2:0)+(tr?Pe/2:0));let st={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},qn=Bt?null:new Path2D,en=null;if(ee!=null)en=_.data[ee.series[1]];else{let{y0:I,y1:xe}=f;I!=null&&xe!=null&&(R=xe.values(_,v,y,T),en=I.values(_,v,y,T))}let xn=U*fe,Q=De*fe;for(let I=de==1?y:T;I>=y&&I<=T;I+=de){let xe=R[I];if(xe==null)continue;if(en!=null){let ft=en[I]??0;if(xe-ft==0)continue;rt=j(ft,P,x,Z)}let ze=S.distr!=2||f!=null?C[I]:I,jn=L(ze,S,G,W),yn=j(le(xe,He),P,x,Z),Gt=$(jn-Re),kn=$(pt(yn,rt)),bt=$(Ut(yn,rt)),Ct=kn-bt;if(xe!=null){let ft=xe<0?Q:xn,$t=xe<0?xn:Q;Bt?(Pe>0&&an[I]!=null&&te(Gn.get(an[I]),Gt,bt+kt(Pe/2),fe,pt(0,Ct-Pe),ft,$t),Xt[I]!=null&&te(Tt.get(Xt[I]),Gt,bt+kt(Pe/2),fe,pt(0,Ct-Pe),ft,$t)):te(qn,Gt,bt+kt(Pe/2),fe,pt(0,Ct-Pe),ft,$t),he(_,v,I,Gt-Pe/2,bt,fe+Pe,Ct)}}return Pe>0?st.stroke=Bt?Gn:qn:Bt||(st._fill=E.width==0?E._fill:E._stroke??E._fill,st.width=0),st.fill=Bt?Tt:qn,st})}function Kf(e,t){let o=le(t?.alignGaps,0);return(n,r,s,i)=>Wn(n,r,(a,p,f,g,h,d,_,v,y,T,E)=>{[s,i]=Br(f,s,i);let C=a.pxRound,R=U=>C(d(U,g,T,v)),S=U=>C(_(U,h,E,y)),P,L,j;g.ori==0?(P=Yr,j=Ro,L=wc):(P=Zr,j=Mo,L=vc);let W=g.dir*(g.ori==0?1:-1),Z=R(p[W==1?s:i]),G=Z,x=[],$=[];for(let U=W==1?s:i;U>=s&&U<=i;U+=W)if(f[U]!=null){let de=p[U],te=R(de);x.push(G=te),$.push(S(f[U]))}let D={stroke:e(x,$,P,j,L,C),fill:null,clip:null,band:null,gaps:null,flags:To},z=D.stroke,[N,X]=wi(n,r);if(a.fill!=null||N!=0){let U=D.fill=new Path2D(z),De=a.fillTo(n,r,a.min,a.max,N),de=S(De);j(U,G,de),j(U,Z,de)}if(!a.spanGaps){let U=[];U.push(...vi(p,f,s,i,W,R,o)),D.gaps=U=a.gaps(n,r,s,i,U),D.clip=jr(U,g.ori,v,y,T,E)}return X!=0&&(D.band=X==2?[ln(n,r,s,i,z,-1),ln(n,r,s,i,z,1)]:ln(n,r,s,i,z,X)),D})}function qf(e){return Kf(jf,e)}function jf(e,t,o,n,r,s){let i=e.length;if(i<2)return null;let a=new Path2D;if(o(a,e[0],t[0]),i==2)n(a,e[1],t[1]);else{let p=Array(i),f=Array(i-1),g=Array(i-1),h=Array(i-1);for(let d=0;d<i-1;d++)g[d]=t[d+1]-t[d],h[d]=e[d+1]-e[d],f[d]=g[d]/h[d];p[0]=f[0];for(let d=1;d<i-1;d++)f[d]===0||f[d-1]===0||f[d-1]>0!=f[d]>0?p[d]=0:(p[d]=3*(h[d-1]+h[d])/((2*h[d]+h[d-1])/f[d-1]+(h[d]+2*h[d-1])/f[d]),isFinite(p[d])||(p[d]=0));p[i-1]=f[i-2];for(let d=0;d<i-1;d++)r(a,e[d]+h[d]/3,t[d]+p[d]*h[d]/3,e[d+1]-h[d]/3,t[d+1]-p[d+1]*h[d]/3,e[d+1],t[d+1])}return a}var ii=new Set;function za(){for(let e of ii)e.syncRect(!0)}Co&&(In(Rp,xo,za),In(Mp,xo,za,!0),In(Vr,xo,()=>{tt.pxRatio=pe}));var Yf=kc(),Zf=xc();function Fa(e,t,o,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((s,i)=>li(s,i,t,o))}function Jf(e,t){return e.map((o,n)=>n==0?{}:Ne({},t,o))}function li(e,t,o,n){return Ne({},t==0?o:n,e)}function Sc(e,t,o){return t==null?ko:[t,o]}var Qf=Sc;function Xf(e,t,o){return t==null?ko:Wr(t,o,fi,!0)}function Tc(e,t,o,n){return t==null?ko:Gr(t,o,e.scales[n].log,!1)}var em=Tc;function Cc(e,t,o,n){return t==null?ko:pi(t,o,e.scales[n].log,!1)}var tm=Cc;function nm(e,t,o,n,r){let s=pt(ba(e),ba(t)),i=t-e,a=Wt(r/n*i,o);do{let p=o[a],f=n*p/i;if(f>=r&&s+(p<5?wn.get(p):0)<=17)return[p,f]}while(++a<o.length);return[0,0]}function Ia(e){let t,o;return e=e.replace(/(\d+)px/,(n,r)=>(t=Ie((o=+r)*pe))+"px"),[e,t,o]}function om(e){e.show&&[e.font,e.labelFont].forEach(t=>{let o=ve(t[2]*pe,1);t[0]=t[0].replace(/[0-9.]+px/,o+"px"),t[1]=o})}function tt(e,t,o){let n={mode:le(e.mode,1)},r=n.mode;function s(l,u,m,b){let w=u.valToPct(l);return b+m*(u.dir==-1?1-w:w)}function i(l,u,m,b){let w=u.valToPct(l);return b+m*(u.dir==-1?w:1-w)}function a(l,u,m,b){return u.ori==0?s(l,u,m,b):i(l,u,m,b)}n.valToPosH=s,n.valToPosV=i;let p=!1;n.status=0;let f=n.root=At(cp);if(e.id!=null&&(f.id=e.id),yt(f,e.class),e.title){let l=At(fp,f);l.textContent=e.title}let g=Vt("canvas"),h=n.ctx=g.getContext("2d"),d=At(mp,f);In("click",d,l=>{l.target===v&&(ye!=so||Me!=io)&&Qe.click(n,l)},!0);let _=n.under=At(dp,d);d.appendChild(g);let v=n.over=At(hp,d);e=So(e);let y=+le(e.pxAlign,1),T=Na(y);(e.plugins||[]).forEach(l=>{l.opts&&(e=l.opts(n,e)||e)});let E=e.ms||.001,C=n.series=r==1?Fa(e.series||[],Pa,Oa,!1):Jf(e.series||[null],Da),R=n.axes=Fa(e.axes||[],Ma,La,!0),S=n.scales={},P=n.bands=e.bands||[];P.forEach(l=>{l.fill=oe(l.fill||null),l.dir=le(l.dir,-1)});let L=r==2?C[1].facets[0].scale:C[0].scale,j={axes:ou,series:Qc},W=(e.drawOrder||["axes","series"]).map(l=>j[l]);function Z(l){let u=l.distr==3?m=>sn(m>0?m:l.clamp(n,m,l.min,l.max,l.key)):l.distr==4?m=>js(m,l.asinh):l.distr==100?m=>l.fwd(m):m=>m;return m=>{let b=u(m),{_min:w,_max:k}=l,M=k-w;return(b-w)/M}}function G(l){let u=S[l];if(u==null){let m=(e.scales||Xo)[l]||Xo;if(m.from!=null){G(m.from);let b=Ne({},S[m.from],m,{key:l});b.valToPct=Z(b),S[l]=b}else{u=S[l]=Ne({},l==L?dc:Ff,m),u.key=l;let b=u.time,w=u.range,k=_n(w);if((l!=L||r==2&&!b)&&(k&&(w[0]==null||w[1]==null)&&(w={min:w[0]==null?da:{mode:1,hard:w[0],soft:w[0]},max:w[1]==null?da:{mode:1,hard:w[1],soft:w[1]}},k=!1),!k&&qr(w))){let M=w;w=(A,O,H)=>O==null?ko:Wr(O,H,M)}u.range=oe(w||(b?Qf:l==L?u.distr==3?em:u.distr==4?tm:Sc:u.distr==3?Tc:u.distr==4?Cc:Xf)),u.auto=oe(k?!1:u.auto),u.clamp=oe(u.clamp||zf),u._min=u._max=null,u.valToPct=Z(u)}}}G("x"),G("y"),r==1&&C.forEach(l=>{G(l.scale)}),R.forEach(l=>{G(l.scale)});for(let l in e.scales)G(l);let x=S[L],$=x.distr,D,z;x.ori==0?(yt(f,up),D=s,z=i):(yt(f,pp),D=i,z=s);let N={};for(let l in S){let u=S[l];(u.min!=null||u.max!=null)&&(N[l]={min:u.min,max:u.max},u.min=u.max=null)}let X=e.tzDate||(l=>new Date(Ie(l/E))),U=e.fmtDate||hi,De=E==1?pf(X):df(X),de=Ta(X,Sa(E==1?uf:mf,U)),te=Ra(X,Ca(gf,U)),he=[],ee=n.legend=Ne({},wf,e.legend),K=n.cursor=Ne({},Tf,{drag:{y:r==2}},e.cursor),He=ee.show,rt=K.show,Re=ee.markers;ee.idxs=he,Re.width=oe(Re.width),Re.dash=oe(Re.dash),Re.stroke=oe(Re.stroke),Re.fill=oe(Re.fill);let fe,Ot,gt,Pe=[],Bt=[],Xt,Tt=!1,an={};if(ee.live){let l=C[1]?C[1].values:null;Tt=l!=null,Xt=Tt?l(n,1,0):{_:0};for(let u in Xt)an[u]=ci}if(He)if(fe=Vt("table",xp,f),gt=Vt("tbody",null,fe),ee.mount(n,fe),Tt){Ot=Vt("thead",null,fe,gt);let l=Vt("tr",null,Ot);Vt("th",null,l);for(var Gn in Xt)Vt("th",ta,l).textContent=Gn}else yt(fe,kp),ee.live&&yt(fe,yp);let Kn={show:!0},Eo={show:!1};function tr(l,u){if(u==0&&(Tt||!ee.live||r==2))return ko;let m=[],b=Vt("tr",Sp,gt,gt.childNodes[u]);yt(b,l.class),l.show||yt(b,Fn);let w=Vt("th",null,b);if(Re.show){let A=At(Tp,w);if(u>0){let O=Re.width(n,u);O&&(A.style.border=O+"px "+Re.dash(n,u)+" "+Re.stroke(n,u)),A.style.background=Re.fill(n,u)}}let k=At(ta,w);l.label instanceof HTMLElement?k.appendChild(l.label):k.textContent=l.label,u>0&&(Re.show||(k.style.color=l.width>0?Re.stroke(n,u):Re.fill(n,u)),st("click",w,A=>{if(K._lock)return;Tn(A);let O=C.indexOf(l);if((A.ctrlKey||A.metaKey)!=ee.isolate){let H=C.some((F,V)=>V>0&&V!=O&&F.show);C.forEach((F,V)=>{V>0&&qt(V,H?V==O?Kn:Eo:Kn,!0,$e.setSeries)})}else qt(O,{show:!l.show},!0,$e.setSeries)},!1),Zn&&st(sa,w,A=>{K._lock||(Tn(A),qt(C.indexOf(l),ao,!0,$e.setSeries))},!1));for(var M in Xt){let A=Vt("td",Cp,b);A.textContent="--",m.push(A)}return[b,m]}let vn=new Map;function st(l,u,m,b=!0){let w=vn.get(u)||{},k=K.bind[l](n,u,m,b);k&&(In(l,u,w[l]=k),vn.set(u,w))}function qn(l,u,m){let b=vn.get(u)||{};for(let w in b)(l==null||w==l)&&(ti(w,u,b[w]),delete b[w]);l==null&&vn.delete(u)}let en=0,xn=0,Q=0,I=0,xe=0,ze=0,jn=xe,yn=ze,Gt=Q,kn=I,bt=0,Ct=0,ft=0,$t=0;n.bbox={};let Xr=!1,nr=!1,Yn=!1,Sn=!1,or=!1,Rt=!1;function es(l,u,m){(m||l!=n.width||u!=n.height)&&yi(l,u),to(!1),Yn=!0,nr=!0,no()}function yi(l,u){n.width=en=Q=l,n.height=xn=I=u,xe=ze=0,Gc(),Kc();let m=n.bbox;bt=m.left=Hn(xe*pe,.5),Ct=m.top=Hn(ze*pe,.5),ft=m.width=Hn(Q*pe,.5),$t=m.height=Hn(I*pe,.5)}let Wc=3;function Uc(){let l=!1,u=0;for(;!l;){u++;let m=tu(u),b=nu(u);l=u==Wc||m&&b,l||(yi(n.width,n.height),nr=!0)}}function Bc({width:l,height:u}){es(l,u)}n.setSize=Bc;function Gc(){let l=!1,u=!1,m=!1,b=!1;R.forEach((w,k)=>{if(w.show&&w._show){let{side:M,_size:A}=w,O=M%2,H=w.label!=null?w.labelSize:0,F=A+H;F>0&&(O?(Q-=F,M==3?(xe+=F,b=!0):m=!0):(I-=F,M==0?(ze+=F,l=!0):u=!0))}}),Cn[0]=l,Cn[1]=m,Cn[2]=u,Cn[3]=b,Q-=cn[1]+cn[3],xe+=cn[3],I-=cn[2]+cn[0],ze+=cn[0]}function Kc(){let l=xe+Q,u=ze+I,m=xe,b=ze;function w(k,M){switch(k){case 1:return l+=M,l-M;case 2:return u+=M,u-M;case 3:return m-=M,m+M;case 0:return b-=M,b+M}}R.forEach((k,M)=>{if(k.show&&k._show){let A=k.side;k._pos=w(A,k._size),k.label!=null&&(k._lpos=w(A,k.labelSize))}})}if(K.dataIdx==null){let l=K.hover,u=l.skip=new Set(l.skip??[]);u.add(void 0);let m=l.prox=oe(l.prox),b=l.bias??=0;K.dataIdx=(w,k,M,A)=>{if(k==0)return M;let O=M,H=m(w,k,M,A)??we,F=H>=0&&H<we,V=x.ori==0?Q:I,J=K.left,ae=t[0],ie=t[k];if(u.has(ie[M])){O=null;let ne=null,Y=null,q;if(b==0||b==-1)for(q=M;ne==null&&q-- >0;)u.has(ie[q])||(ne=q);if(b==0||b==1)for(q=M;Y==null&&q++<ie.length;)u.has(ie[q])||(Y=q);if(ne!=null||Y!=null)if(F){let Se=ne==null?-1/0:D(ae[ne],x,V,0),Le=Y==null?1/0:D(ae[Y],x,V,0),qe=J-Se,ge=Le-J;qe<=ge?qe<=H&&(O=ne):ge<=H&&(O=Y)}else O=Y==null?ne:ne==null?Y:M-ne<=Y-M?ne:Y}else F&&Ve(J-D(ae[M],x,V,0))>H&&(O=null);return O}}let Tn=l=>{K.event=l};K.idxs=he,K._lock=!1;let nt=K.points;nt.show=oe(nt.show),nt.size=oe(nt.size),nt.stroke=oe(nt.stroke),nt.width=oe(nt.width),nt.fill=oe(nt.fill);let Kt=n.focus=Ne({},e.focus||{alpha:.3},K.focus),Zn=Kt.prox>=0,Jn=Zn&&nt.one,Mt=[],Qn=[],Xn=[];function ki(l,u){let m=nt.show(n,u);if(m instanceof HTMLElement)return yt(m,vp),yt(m,l.class),Qt(m,-10,-10,Q,I),v.insertBefore(m,Mt[u]),m}function Si(l,u){if(r==1||u>0){let m=r==1&&S[l.scale].time,b=l.value;l.value=m?va(b)?Ra(X,Ca(b,U)):b||te:b||$f,l.label=l.label||(m?Rf:Cf)}if(Jn||u>0){l.width=l.width==null?1:l.width,l.paths=l.paths||Yf||zp,l.fillTo=oe(l.fillTo||If),l.pxAlign=+le(l.pxAlign,y),l.pxRound=Na(l.pxAlign),l.stroke=oe(l.stroke||null),l.fill=oe(l.fill||null),l._stroke=l._fill=l._paths=l._focus=null;let m=Nf(pt(1,l.width),1),b=l.points=Ne({},{size:m,width:pt(1,m*.2),stroke:l.stroke,space:m*2,paths:Zf,_stroke:null,_fill:null},l.points);b.show=oe(b.show),b.filter=oe(b.filter),b.fill=oe(b.fill),b.stroke=oe(b.stroke),b.paths=oe(b.paths),b.pxAlign=l.pxAlign}if(He){let m=tr(l,u);Pe.splice(u,0,m[0]),Bt.splice(u,0,m[1]),ee.values.push(null)}if(rt){he.splice(u,0,null);let m=null;Jn?u==0&&(m=ki(l,u)):u>0&&(m=ki(l,u)),Mt.splice(u,0,m),Qn.splice(u,0,0),Xn.splice(u,0,0)}Ke("addSeries",u)}function qc(l,u){u=u??C.length,l=r==1?li(l,u,Pa,Oa):li(l,u,{},Da),C.splice(u,0,l),Si(C[u],u)}n.addSeries=qc;function jc(l){if(C.splice(l,1),He){ee.values.splice(l,1),Bt.splice(l,1);let u=Pe.splice(l,1)[0];qn(null,u.firstChild),u.remove()}rt&&(he.splice(l,1),Mt.splice(l,1)[0].remove(),Qn.splice(l,1),Xn.splice(l,1)),Ke("delSeries",l)}n.delSeries=jc;let Cn=[!1,!1,!1,!1];function Yc(l,u){if(l._show=l.show,l.show){let m=l.side%2,b=S[l.scale];b==null&&(l.scale=m?C[1].scale:L,b=S[l.scale]);let w=b.time;l.size=oe(l.size),l.space=oe(l.space),l.rotate=oe(l.rotate),_n(l.incrs)&&l.incrs.forEach(M=>{!wn.has(M)&&wn.set(M,Ya(M))}),l.incrs=oe(l.incrs||(b.distr==2?lf:w?E==1?cf:ff:zn)),l.splits=oe(l.splits||(w&&b.distr==1?De:b.distr==3?oi:b.distr==4?Ef:Pf)),l.stroke=oe(l.stroke),l.grid.stroke=oe(l.grid.stroke),l.ticks.stroke=oe(l.ticks.stroke),l.border.stroke=oe(l.border.stroke);let k=l.values;l.values=_n(k)&&!_n(k[0])?oe(k):w?_n(k)?Ta(X,Sa(k,U)):va(k)?hf(X,k):k||de:k||Mf,l.filter=oe(l.filter||(b.distr>=3&&b.log==10?Df:b.distr==3&&b.log==2?Of:qa)),l.font=Ia(l.font),l.labelFont=Ia(l.labelFont),l._size=l.size(n,null,u,0),l._space=l._rotate=l._incrs=l._found=l._splits=l._values=null,l._size>0&&(Cn[u]=!0,l._el=At(gp,d))}}function Lo(l,u,m,b){let[w,k,M,A]=m,O=u%2,H=0;return O==0&&(A||k)&&(H=u==0&&!w||u==2&&!M?Ie(Ma.size/3):0),O==1&&(w||M)&&(H=u==1&&!k||u==3&&!A?Ie(La.size/2):0),H}let Ti=n.padding=(e.padding||[Lo,Lo,Lo,Lo]).map(l=>oe(le(l,Lo))),cn=n._padding=Ti.map((l,u)=>l(n,u,Cn,0)),Je,We=null,Ue=null,rr=r==1?C[0].idxs:null,Nt=null,Ao=!1;function Ci(l,u){if(t=l??[],n.data=n._data=t,r==2){Je=0;for(let m=1;m<C.length;m++)Je+=t[m][0].length}else{t.length==0&&(n.data=n._data=t=[[]]),Nt=t[0],Je=Nt.length;let m=t;if($==2){m=t.slice();let b=m[0]=Array(Je);for(let w=0;w<Je;w++)b[w]=w}n._data=t=m}if(to(!0),Ke("setData"),$==2&&(Yn=!0),u!==!1){let m=x;m.auto(n,Ao)?ts():pn(L,m.min,m.max),Sn=Sn||K.left>=0,Rt=!0,no()}}n.setData=Ci;function ts(){Ao=!0;let l,u;r==1&&(Je>0?(We=rr[0]=0,Ue=rr[1]=Je-1,l=t[0][We],u=t[0][Ue],$==2?(l=We,u=Ue):l==u&&($==3?[l,u]=Gr(l,l,x.log,!1):$==4?[l,u]=pi(l,l,x.log,!1):x.time?u=l+Ie(86400/E):[l,u]=Wr(l,u,fi,!0))):(We=rr[0]=l=null,Ue=rr[1]=u=null)),pn(L,l,u)}let sr,eo,ns,os,rs,ss,is,ls,as,mt;function Ri(l,u,m,b,w,k){l??=oa,m??=di,b??="butt",w??=oa,k??="round",l!=sr&&(h.strokeStyle=sr=l),w!=eo&&(h.fillStyle=eo=w),u!=ns&&(h.lineWidth=ns=u),k!=rs&&(h.lineJoin=rs=k),b!=ss&&(h.lineCap=ss=b),m!=os&&h.setLineDash(os=m)}function Mi(l,u,m,b){u!=eo&&(h.fillStyle=eo=u),l!=is&&(h.font=is=l),m!=ls&&(h.textAlign=ls=m),b!=as&&(h.textBaseline=as=b)}function cs(l,u,m,b,w=0){if(b.length>0&&l.auto(n,Ao)&&(u==null||u.min==null)){let k=le(We,0),M=le(Ue,b.length-1),A=m.min==null?Ap(b,k,M,w,l.distr==3):[m.min,m.max];l.min=Ut(l.min,m.min=A[0]),l.max=pt(l.max,m.max=A[1])}}let Pi={min:null,max:null};function Zc(){for(let b in S){let w=S[b];N[b]==null&&(w.min==null||N[L]!=null&&w.auto(n,Ao))&&(N[b]=Pi)}for(let b in S){let w=S[b];N[b]==null&&w.from!=null&&N[w.from]!=null&&(N[b]=Pi)}N[L]!=null&&to(!0);let l={};for(let b in N){let w=N[b];if(w!=null){let k=l[b]=So(S[b],Vp);if(w.min!=null)Ne(k,w);else if(b!=L||r==2)if(Je==0&&k.from==null){let M=k.range(n,null,null,b);k.min=M[0],k.max=M[1]}else k.min=we,k.max=-we}}if(Je>0){C.forEach((b,w)=>{if(r==1){let k=b.scale,M=N[k];if(M==null)return;let A=l[k];if(w==0){let O=A.range(n,A.min,A.max,k);A.min=O[0],A.max=O[1],We=Wt(A.min,t[0]),Ue=Wt(A.max,t[0]),Ue-We>1&&(t[0][We]<A.min&&We++,t[0][Ue]>A.max&&Ue--),b.min=Nt[We],b.max=Nt[Ue]}else b.show&&b.auto&&cs(A,M,b,t[w],b.sorted);b.idxs[0]=We,b.idxs[1]=Ue}else if(w>0&&b.show&&b.auto){let[k,M]=b.facets,A=k.scale,O=M.scale,[H,F]=t[w],V=l[A],J=l[O];V!=null&&cs(V,N[A],k,H,k.sorted),J!=null&&cs(J,N[O],M,F,M.sorted),b.min=M.min,b.max=M.max}});for(let b in l){let w=l[b],k=N[b];if(w.from==null&&(k==null||k.min==null)){let M=w.range(n,w.min==we?null:w.min,w.max==-we?null:w.max,b);w.min=M[0],w.max=M[1]}}}for(let b in l){let w=l[b];if(w.from!=null){let k=l[w.from];if(k.min==null)w.min=w.max=null;else{let M=w.range(n,k.min,k.max,b);w.min=M[0],w.max=M[1]}}}let u={},m=!1;for(let b in l){let w=l[b],k=S[b];if(k.min!=w.min||k.max!=w.max){k.min=w.min,k.max=w.max;let M=k.distr;k._min=M==3?sn(k.min):M==4?js(k.min,k.asinh):M==100?k.fwd(k.min):k.min,k._max=M==3?sn(k.max):M==4?js(k.max,k.asinh):M==100?k.fwd(k.max):k.max,u[b]=m=!0}}if(m){C.forEach((b,w)=>{r==2?w>0&&u.y&&(b._paths=null):u[b.scale]&&(b._paths=null)});for(let b in u)Yn=!0,Ke("setScale",b);rt&&K.left>=0&&(Sn=Rt=!0)}for(let b in N)N[b]=null}function Jc(l){let u=ni(We-1,0,Je-1),m=ni(Ue+1,0,Je-1);for(;l[u]==null&&u>0;)u--;for(;l[m]==null&&m<Je-1;)m++;return[u,m]}function Qc(){if(Je>0){let l=C.some(u=>u._focus)&&mt!=Kt.alpha;l&&(h.globalAlpha=mt=Kt.alpha),C.forEach((u,m)=>{if(m>0&&u.show&&(Ei(m,!1),Ei(m,!0),u._paths==null)){let b=mt;mt!=u.alpha&&(h.globalAlpha=mt=u.alpha);let w=r==2?[0,t[m][0].length-1]:Jc(t[m]);u._paths=u.paths(n,m,w[0],w[1]),mt!=b&&(h.globalAlpha=mt=b)}}),C.forEach((u,m)=>{if(m>0&&u.show){let b=mt;mt!=u.alpha&&(h.globalAlpha=mt=u.alpha),u._paths!=null&&Li(m,!1);{let w=u._paths!=null?u._paths.gaps:null,k=u.points.show(n,m,We,Ue,w),M=u.points.filter(n,m,k,w);(k||M)&&(u.points._paths=u.points.paths(n,m,We,Ue,M),Li(m,!0))}mt!=b&&(h.globalAlpha=mt=b),Ke("drawSeries",m)}}),l&&(h.globalAlpha=mt=1)}}function Ei(l,u){let m=u?C[l].points:C[l];m._stroke=m.stroke(n,l),m._fill=m.fill(n,l)}function Li(l,u){let m=u?C[l].points:C[l],{stroke:b,fill:w,clip:k,flags:M,_stroke:A=m._stroke,_fill:O=m._fill,_width:H=m.width}=m._paths;H=ve(H*pe,3);let F=null,V=H%2/2;u&&O==null&&(O=H>0?"#fff":A);let J=m.pxAlign==1&&V>0;if(J&&h.translate(V,V),!u){let ae=bt-H/2,ie=Ct-H/2,ne=ft+H,Y=$t+H;F=new Path2D,F.rect(ae,ie,ne,Y)}u?us(A,H,m.dash,m.cap,O,b,w,M,k):Xc(l,A,H,m.dash,m.cap,O,b,w,M,F,k),J&&h.translate(-V,-V)}function Xc(l,u,m,b,w,k,M,A,O,H,F){let V=!1;O!=0&&P.forEach((J,ae)=>{if(J.series[0]==l){let ie=C[J.series[1]],ne=t[J.series[1]],Y=(ie._paths||Xo).band;_n(Y)&&(Y=J.dir==1?Y[0]:Y[1]);let q,Se=null;ie.show&&Y&&Op(ne,We,Ue)?(Se=J.fill(n,ae)||k,q=ie._paths.clip):Y=null,us(u,m,b,w,Se,M,A,O,H,F,q,Y),V=!0}}),V||us(u,m,b,w,k,M,A,O,H,F)}let Ai=To|si;function us(l,u,m,b,w,k,M,A,O,H,F,V){Ri(l,u,m,b,w),(O||H||V)&&(h.save(),O&&h.clip(O),H&&h.clip(H)),V?(A&Ai)==Ai?(h.clip(V),F&&h.clip(F),lr(w,M),ir(l,k,u)):A&si?(lr(w,M),h.clip(V),ir(l,k,u)):A&To&&(h.save(),h.clip(V),F&&h.clip(F),lr(w,M),h.restore(),ir(l,k,u)):(lr(w,M),ir(l,k,u)),(O||H||V)&&h.restore()}function ir(l,u,m){m>0&&(u instanceof Map?u.forEach((b,w)=>{h.strokeStyle=sr=w,h.stroke(b)}):u!=null&&l&&h.stroke(u))}function lr(l,u){u instanceof Map?u.forEach((m,b)=>{h.fillStyle=eo=b,h.fill(m)}):u!=null&&l&&h.fill(u)}function eu(l,u,m,b){let w=R[l],k;if(b<=0)k=[0,0];else{let M=w._space=w.space(n,l,u,m,b),A=w._incrs=w.incrs(n,l,u,m,b,M);k=nm(u,m,A,b,M)}return w._found=k}function ps(l,u,m,b,w,k,M,A,O,H){let F=M%2/2;y==1&&h.translate(F,F),Ri(A,M,O,H,A),h.beginPath();let V,J,ae,ie,ne=w+(b==0||b==3?-k:k);m==0?(J=w,ie=ne):(V=w,ae=ne);for(let Y=0;Y<l.length;Y++)u[Y]!=null&&(m==0?V=ae=l[Y]:J=ie=l[Y],h.moveTo(V,J),h.lineTo(ae,ie));h.stroke(),y==1&&h.translate(-F,-F)}function tu(l){let u=!0;return R.forEach((m,b)=>{if(!m.show)return;let w=S[m.scale];if(w.min==null){m._show&&(u=!1,m._show=!1,to(!1));return}else m._show||(u=!1,m._show=!0,to(!1));let k=m.side,M=k%2,{min:A,max:O}=w,[H,F]=eu(b,A,O,M==0?Q:I);if(F==0)return;let V=w.distr==2,J=m._splits=m.splits(n,b,A,O,H,F,V),ae=w.distr==2?J.map(q=>Nt[q]):J,ie=w.distr==2?Nt[J[1]]-Nt[J[0]]:H,ne=m._values=m.values(n,m.filter(n,ae,b,F,ie),b,F,ie);m._rotate=k==2?m.rotate(n,ne,b,F):0;let Y=m._size;m._size=Dt(m.size(n,ne,b,l)),Y!=null&&m._size!=Y&&(u=!1)}),u}function nu(l){let u=!0;return Ti.forEach((m,b)=>{let w=m(n,b,Cn,l);w!=cn[b]&&(u=!1),cn[b]=w}),u}function ou(){for(let l=0;l<R.length;l++){let u=R[l];if(!u.show||!u._show)continue;let m=u.side,b=m%2,w,k,M=u.stroke(n,l),A=m==0||m==3?-1:1,[O,H]=u._found;if(u.label!=null){let lt=u.labelGap*A,vt=Ie((u._lpos+lt)*pe);Mi(u.labelFont[0],M,"center",m==2?"top":na),h.save(),b==1?(w=k=0,h.translate(vt,Ie(Ct+$t/2)),h.rotate((m==3?-Ir:Ir)/2)):(w=Ie(bt+ft/2),k=vt);let Pn=Ga(u.label)?u.label(n,l,O,H):u.label;h.fillText(Pn,w,k),h.restore()}if(H==0)continue;let F=S[u.scale],V=b==0?ft:$t,J=b==0?bt:Ct,ae=u._splits,ie=F.distr==2?ae.map(lt=>Nt[lt]):ae,ne=F.distr==2?Nt[ae[1]]-Nt[ae[0]]:O,Y=u.ticks,q=u.border,Se=Y.show?Y.size:0,Le=Ie(Se*pe),qe=Ie((u.alignTo==2?u._size-Se-u.gap:u.gap)*pe),ge=u._rotate*-Ir/180,Ae=T(u._pos*pe),_t=(Le+qe)*A,it=Ae+_t;k=b==0?it:0,w=b==1?it:0;let Pt=u.font[0],Ht=u.align==1?wo:u.align==2?Gs:ge>0?wo:ge<0?Gs:b==0?"center":m==3?Gs:wo,Yt=ge||b==1?"middle":m==2?"top":na;Mi(Pt,M,Ht,Yt);let wt=u.font[1]*u.lineGap,Et=ae.map(lt=>T(a(lt,F,V,J))),zt=u._values;for(let lt=0;lt<zt.length;lt++){let vt=zt[lt];if(vt!=null){b==0?w=Et[lt]:k=Et[lt],vt=""+vt;let Pn=vt.indexOf(`
`)==-1?[vt]:vt.split(/\n/gm);for(let at=0;at<Pn.length;at++){let Ji=Pn[at];ge?(h.save(),h.translate(w,k+at*wt),h.rotate(ge),h.fillText(Ji,0,0),h.restore()):h.fillText(Ji,w,k+at*wt)}}}Y.show&&ps(Et,Y.filter(n,ie,l,H,ne),b,m,Ae,Le,ve(Y.width*pe,3),Y.stroke(n,l),Y.dash,Y.cap);let Zt=u.grid;Zt.show&&ps(Et,Zt.filter(n,ie,l,H,ne),b,b==0?2:1,b==0?Ct:bt,b==0?$t:ft,ve(Zt.width*pe,3),Zt.stroke(n,l),Zt.dash,Zt.cap),q.show&&ps([Ae],[1],b==0?1:0,b==0?1:2,b==1?Ct:bt,b==1?$t:ft,ve(q.width*pe,3),q.stroke(n,l),q.dash,q.cap)}Ke("drawAxes")}function to(l){C.forEach((u,m)=>{m>0&&(u._paths=null,l&&(r==1?(u.min=null,u.max=null):u.facets.forEach(b=>{b.min=null,b.max=null})))})}let ar=!1,fs=!1,Do=[];function ru(){fs=!1;for(let l=0;l<Do.length;l++)Ke(...Do[l]);Do.length=0}function no(){ar||(jp(Di),ar=!0)}function su(l,u=!1){ar=!0,fs=u,l(n),Di(),u&&Do.length>0&&queueMicrotask(ru)}n.batch=su;function Di(){if(Xr&&(Zc(),Xr=!1),Yn&&(Uc(),Yn=!1),nr){if(Ce(_,wo,xe),Ce(_,"top",ze),Ce(_,Yo,Q),Ce(_,Zo,I),Ce(v,wo,xe),Ce(v,"top",ze),Ce(v,Yo,Q),Ce(v,Zo,I),Ce(d,Yo,en),Ce(d,Zo,xn),g.width=Ie(en*pe),g.height=Ie(xn*pe),R.forEach(({_el:l,_show:u,_size:m,_pos:b,side:w})=>{if(l!=null)if(u){let k=w===3||w===0?m:0,M=w%2==1;Ce(l,M?"left":"top",b-k),Ce(l,M?"width":"height",m),Ce(l,M?"top":"left",M?ze:xe),Ce(l,M?"height":"width",M?I:Q),ei(l,Fn)}else yt(l,Fn)}),sr=eo=ns=rs=ss=is=ls=as=os=null,mt=1,No(!0),xe!=jn||ze!=yn||Q!=Gt||I!=kn){to(!1);let l=Q/Gt,u=I/kn;if(rt&&!Sn&&K.left>=0){K.left*=l,K.top*=u,oo&&Qt(oo,Ie(K.left),0,Q,I),ro&&Qt(ro,0,Ie(K.top),Q,I);for(let m=0;m<Mt.length;m++){let b=Mt[m];b!=null&&(Qn[m]*=l,Xn[m]*=u,Qt(b,Dt(Qn[m]),Dt(Xn[m]),Q,I))}}if(ke.show&&!or&&ke.left>=0&&ke.width>0){ke.left*=l,ke.width*=l,ke.top*=u,ke.height*=u;for(let m in _s)Ce(lo,m,ke[m])}jn=xe,yn=ze,Gt=Q,kn=I}Ke("setSize"),nr=!1}en>0&&xn>0&&(h.clearRect(0,0,g.width,g.height),Ke("drawClear"),W.forEach(l=>l()),Ke("draw")),ke.show&&or&&(cr(ke),or=!1),rt&&Sn&&(Mn(null,!0,!1),Sn=!1),ee.show&&ee.live&&Rt&&(gs(),Rt=!1),p||(p=!0,n.status=1,Ke("ready")),Ao=!1,ar=!1}n.redraw=(l,u)=>{Yn=u||!1,l!==!1?pn(L,x.min,x.max):no()};function ms(l,u){let m=S[l];if(m.from==null){if(Je==0){let b=m.range(n,u.min,u.max,l);u.min=b[0],u.max=b[1]}if(u.min>u.max){let b=u.min;u.min=u.max,u.max=b}if(Je>1&&u.min!=null&&u.max!=null&&u.max-u.min<1e-16)return;l==L&&m.distr==2&&Je>0&&(u.min=Wt(u.min,t[0]),u.max=Wt(u.max,t[0]),u.min==u.max&&u.max++),N[l]=u,Xr=!0,no()}}n.setScale=ms;let ds,hs,oo,ro,Oi,$i,so,io,Ni,Hi,ye,Me,un=!1,Qe=K.drag,Be=Qe.x,Ge=Qe.y;rt&&(K.x&&(ds=At(_p,v)),K.y&&(hs=At(wp,v)),x.ori==0?(oo=ds,ro=hs):(oo=hs,ro=ds),ye=K.left,Me=K.top);let ke=n.select=Ne({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),lo=ke.show?At(bp,ke.over?v:_):null;function cr(l,u){if(ke.show){for(let m in l)ke[m]=l[m],m in _s&&Ce(lo,m,l[m]);u!==!1&&Ke("setSelect")}}n.setSelect=cr;function iu(l){if(C[l].show)He&&ei(Pe[l],Fn);else if(He&&yt(Pe[l],Fn),rt){let m=Jn?Mt[0]:Mt[l];m!=null&&Qt(m,-10,-10,Q,I)}}function pn(l,u,m){ms(l,{min:u,max:m})}function qt(l,u,m,b){u.focus!=null&&pu(l),u.show!=null&&C.forEach((w,k)=>{k>0&&(l==k||l==null)&&(w.show=u.show,iu(k),r==2?(pn(w.facets[0].scale,null,null),pn(w.facets[1].scale,null,null)):pn(w.scale,null,null),no())}),m!==!1&&Ke("setSeries",l,u),b&&Ho("setSeries",n,l,u)}n.setSeries=qt;function lu(l,u){Ne(P[l],u)}function au(l,u){l.fill=oe(l.fill||null),l.dir=le(l.dir,-1),u=u??P.length,P.splice(u,0,l)}function cu(l){l==null?P.length=0:P.splice(l,1)}n.addBand=au,n.setBand=lu,n.delBand=cu;function uu(l,u){C[l].alpha=u,rt&&Mt[l]!=null&&(Mt[l].style.opacity=u),He&&Pe[l]&&(Pe[l].style.opacity=u)}let tn,fn,Rn,ao={focus:!0};function pu(l){if(l!=Rn){let u=l==null,m=Kt.alpha!=1;C.forEach((b,w)=>{if(r==1||w>0){let k=u||w==0||w==l;b._focus=u?null:k,m&&uu(w,k?1:Kt.alpha)}}),Rn=l,m&&no()}}He&&Zn&&st(ia,fe,l=>{K._lock||(Tn(l),Rn!=null&&qt(null,ao,!0,$e.setSeries))});function jt(l,u,m){let b=S[u];m&&(l=l/pe-(b.ori==1?ze:xe));let w=Q;b.ori==1&&(w=I,l=w-l),b.dir==-1&&(l=w-l);let k=b._min,M=b._max,A=l/w,O=k+(M-k)*A,H=b.distr;return H==3?yo(10,O):H==4?Np(O,b.asinh):H==100?b.bwd(O):O}function fu(l,u){let m=jt(l,L,u);return Wt(m,t[0],We,Ue)}n.valToIdx=l=>Wt(l,t[0]),n.posToIdx=fu,n.posToVal=jt,n.valToPos=(l,u,m)=>S[u].ori==0?s(l,S[u],m?ft:Q,m?bt:0):i(l,S[u],m?$t:I,m?Ct:0),n.setCursor=(l,u,m)=>{ye=l.left,Me=l.top,Mn(null,u,m)};function zi(l,u){Ce(lo,wo,ke.left=l),Ce(lo,Yo,ke.width=u)}function Fi(l,u){Ce(lo,"top",ke.top=l),Ce(lo,Zo,ke.height=u)}let Oo=x.ori==0?zi:Fi,$o=x.ori==1?zi:Fi;function mu(){if(He&&ee.live)for(let l=r==2?1:0;l<C.length;l++){if(l==0&&Tt)continue;let u=ee.values[l],m=0;for(let b in u)Bt[l][m++].firstChild.nodeValue=u[b]}}function gs(l,u){if(l!=null&&(l.idxs?l.idxs.forEach((m,b)=>{he[b]=m}):Ip(l.idx)||he.fill(l.idx),ee.idx=he[0]),He&&ee.live){for(let m=0;m<C.length;m++)(m>0||r==1&&!Tt)&&du(m,he[m]);mu()}Rt=!1,u!==!1&&Ke("setLegend")}n.setLegend=gs;function du(l,u){let m=C[l],b=l==0&&$==2?Nt:t[l],w;Tt?w=m.values(n,l,u)??an:(w=m.value(n,u==null?null:b[u],l,u),w=w==null?an:{_:w}),ee.values[l]=w}function Mn(l,u,m){Ni=ye,Hi=Me,[ye,Me]=K.move(n,ye,Me),K.left=ye,K.top=Me,rt&&(oo&&Qt(oo,Ie(ye),0,Q,I),ro&&Qt(ro,0,Ie(Me),Q,I));let b,w=We>Ue;tn=we,fn=null;let k=x.ori==0?Q:I,M=x.ori==1?Q:I;if(ye<0||Je==0||w){b=K.idx=null;for(let A=0;A<C.length;A++){let O=Mt[A];O!=null&&Qt(O,-10,-10,Q,I)}Zn&&qt(null,ao,!0,l==null&&$e.setSeries),ee.live&&(he.fill(b),Rt=!0)}else{let A,O,H;r==1&&(A=x.ori==0?ye:Me,O=jt(A,L),b=K.idx=Wt(O,t[0],We,Ue),H=D(t[0][b],x,k,0));let F=-10,V=-10,J=0,ae=0,ie=!0,ne="",Y="";for(let q=r==2?1:0;q<C.length;q++){let Se=C[q],Le=he[q],qe=Le==null?null:r==1?t[q][Le]:t[q][1][Le],ge=K.dataIdx(n,q,b,O),Ae=ge==null?null:r==1?t[q][ge]:t[q][1][ge];if(Rt=Rt||Ae!=qe||ge!=Le,he[q]=ge,q>0&&Se.show){let _t=ge==null?-10:ge==b?H:D(r==1?t[0][ge]:t[q][0][ge],x,k,0),it=Ae==null?-10:z(Ae,r==1?S[Se.scale]:S[Se.facets[1].scale],M,0);if(Zn&&Ae!=null){let Pt=x.ori==1?ye:Me,Ht=Ve(Kt.dist(n,q,ge,it,Pt));if(Ht<tn){let Yt=Kt.bias;if(Yt!=0){let wt=jt(Pt,Se.scale),Et=Ae>=0?1:-1,zt=wt>=0?1:-1;zt==Et&&(zt==1?Yt==1?Ae>=wt:Ae<=wt:Yt==1?Ae<=wt:Ae>=wt)&&(tn=Ht,fn=q)}else tn=Ht,fn=q}}if(Rt||Jn){let Pt,Ht;x.ori==0?(Pt=_t,Ht=it):(Pt=it,Ht=_t);let Yt,wt,Et,zt,Zt,lt,vt=!0,Pn=nt.bbox;if(Pn!=null){vt=!1;let at=Pn(n,q);Et=at.left,zt=at.top,Yt=at.width,wt=at.height}else Et=Pt,zt=Ht,Yt=wt=nt.size(n,q);if(lt=nt.fill(n,q),Zt=nt.stroke(n,q),Jn)q==fn&&tn<=Kt.prox&&(F=Et,V=zt,J=Yt,ae=wt,ie=vt,ne=lt,Y=Zt);else{let at=Mt[q];at!=null&&(Qn[q]=Et,Xn[q]=zt,ma(at,Yt,wt,vt),pa(at,lt,Zt),Qt(at,Dt(Et),Dt(zt),Q,I))}}}}if(Jn){let q=Kt.prox,Se=Rn==null?tn<=q:tn>q||fn!=Rn;if(Rt||Se){let Le=Mt[0];Le!=null&&(Qn[0]=F,Xn[0]=V,ma(Le,J,ae,ie),pa(Le,ne,Y),Qt(Le,Dt(F),Dt(V),Q,I))}}}if(ke.show&&un)if(l!=null){let[A,O]=$e.scales,[H,F]=$e.match,[V,J]=l.cursor.sync.scales,ae=l.cursor.drag;if(Be=ae._x,Ge=ae._y,Be||Ge){let{left:ie,top:ne,width:Y,height:q}=l.select,Se=l.scales[V].ori,Le=l.posToVal,qe,ge,Ae,_t,it,Pt=A!=null&&H(A,V),Ht=O!=null&&F(O,J);Pt&&Be?(Se==0?(qe=ie,ge=Y):(qe=ne,ge=q),Ae=S[A],_t=D(Le(qe,V),Ae,k,0),it=D(Le(qe+ge,V),Ae,k,0),Oo(Ut(_t,it),Ve(it-_t))):Oo(0,k),Ht&&Ge?(Se==1?(qe=ie,ge=Y):(qe=ne,ge=q),Ae=S[O],_t=z(Le(qe,J),Ae,M,0),it=z(Le(qe+ge,J),Ae,M,0),$o(Ut(_t,it),Ve(it-_t))):$o(0,M)}else ws()}else{let A=Ve(Ni-Oi),O=Ve(Hi-$i);if(x.ori==1){let J=A;A=O,O=J}Be=Qe.x&&A>=Qe.dist,Ge=Qe.y&&O>=Qe.dist;let H=Qe.uni;H!=null?Be&&Ge&&(Be=A>=H,Ge=O>=H,!Be&&!Ge&&(O>A?Ge=!0:Be=!0)):Qe.x&&Qe.y&&(Be||Ge)&&(Be=Ge=!0);let F,V;Be&&(x.ori==0?(F=so,V=ye):(F=io,V=Me),Oo(Ut(F,V),Ve(V-F)),Ge||$o(0,M)),Ge&&(x.ori==1?(F=so,V=ye):(F=io,V=Me),$o(Ut(F,V),Ve(V-F)),Be||Oo(0,k)),!Be&&!Ge&&(Oo(0,0),$o(0,0))}if(Qe._x=Be,Qe._y=Ge,l==null){if(m){if(Zi!=null){let[A,O]=$e.scales;$e.values[0]=A!=null?jt(x.ori==0?ye:Me,A):null,$e.values[1]=O!=null?jt(x.ori==1?ye:Me,O):null}Ho(Ks,n,ye,Me,Q,I,b)}if(Zn){let A=m&&$e.setSeries,O=Kt.prox;Rn==null?tn<=O&&qt(fn,ao,!0,A):tn>O?qt(null,ao,!0,A):fn!=Rn&&qt(fn,ao,!0,A)}}Rt&&(ee.idx=b,gs()),u!==!1&&Ke("setCursor")}let mn=null;Object.defineProperty(n,"rect",{get(){return mn==null&&No(!1),mn}});function No(l=!1){l?mn=null:(mn=v.getBoundingClientRect(),Ke("syncRect",mn))}function Ii(l,u,m,b,w,k,M){K._lock||un&&l!=null&&l.movementX==0&&l.movementY==0||(bs(l,u,m,b,w,k,M,!1,l!=null),l!=null?Mn(null,!0,!0):Mn(u,!0,!1))}function bs(l,u,m,b,w,k,M,A,O){if(mn==null&&No(!1),Tn(l),l!=null)m=l.clientX-mn.left,b=l.clientY-mn.top;else{if(m<0||b<0){ye=-10,Me=-10;return}let[H,F]=$e.scales,V=u.cursor.sync,[J,ae]=V.values,[ie,ne]=V.scales,[Y,q]=$e.match,Se=u.axes[0].side%2==1,Le=x.ori==0?Q:I,qe=x.ori==1?Q:I,ge=Se?k:w,Ae=Se?w:k,_t=Se?b:m,it=Se?m:b;if(ie!=null?m=Y(H,ie)?a(J,S[H],Le,0):-10:m=Le*(_t/ge),ne!=null?b=q(F,ne)?a(ae,S[F],qe,0):-10:b=qe*(it/Ae),x.ori==1){let Pt=m;m=b,b=Pt}}O&&(u==null||u.cursor.event.type==Ks)&&((m<=1||m>=Q-1)&&(m=Hn(m,Q)),(b<=1||b>=I-1)&&(b=Hn(b,I))),A?(Oi=m,$i=b,[so,io]=K.move(n,m,b)):(ye=m,Me=b)}let _s={width:0,height:0,left:0,top:0};function ws(){cr(_s,!1)}let Vi,Wi,Ui,Bi;function Gi(l,u,m,b,w,k,M){un=!0,Be=Ge=Qe._x=Qe._y=!1,bs(l,u,m,b,w,k,M,!0,!1),l!=null&&(st(qs,Qs,Ki,!1),Ho(ra,n,so,io,Q,I,null));let{left:A,top:O,width:H,height:F}=ke;Vi=A,Wi=O,Ui=H,Bi=F}function Ki(l,u,m,b,w,k,M){un=Qe._x=Qe._y=!1,bs(l,u,m,b,w,k,M,!1,!0);let{left:A,top:O,width:H,height:F}=ke,V=H>0||F>0,J=Vi!=A||Wi!=O||Ui!=H||Bi!=F;if(V&&J&&cr(ke),Qe.setScale&&V&&J){let ae=A,ie=H,ne=O,Y=F;if(x.ori==1&&(ae=O,ie=F,ne=A,Y=H),Be&&pn(L,jt(ae,L),jt(ae+ie,L)),Ge)for(let q in S){let Se=S[q];q!=L&&Se.from==null&&Se.min!=we&&pn(q,jt(ne+Y,q),jt(ne,q))}ws()}else K.lock&&(K._lock=!K._lock,Mn(u,!0,l!=null));l!=null&&(qn(qs,Qs),Ho(qs,n,ye,Me,Q,I,null))}function hu(l,u,m,b,w,k,M){if(K._lock)return;Tn(l);let A=un;if(un){let O=!0,H=!0,F=10,V,J;x.ori==0?(V=Be,J=Ge):(V=Ge,J=Be),V&&J&&(O=ye<=F||ye>=Q-F,H=Me<=F||Me>=I-F),V&&O&&(ye=ye<so?0:Q),J&&H&&(Me=Me<io?0:I),Mn(null,!0,!0),un=!1}ye=-10,Me=-10,he.fill(null),Mn(null,!0,!0),A&&(un=A)}function qi(l,u,m,b,w,k,M){K._lock||(Tn(l),ts(),ws(),l!=null&&Ho(la,n,ye,Me,Q,I,null))}function ji(){R.forEach(om),es(n.width,n.height,!0)}In(Vr,xo,ji);let co={};co.mousedown=Gi,co.mousemove=Ii,co.mouseup=Ki,co.dblclick=qi,co.setSeries=(l,u,m,b)=>{let w=$e.match[2];m=w(n,u,m),m!=-1&&qt(m,b,!0,!1)},rt&&(st(ra,v,Gi),st(Ks,v,Ii),st(sa,v,l=>{Tn(l),No(!1)}),st(ia,v,hu),st(la,v,qi),ii.add(n),n.syncRect=No);let ur=n.hooks=e.hooks||{};function Ke(l,u,m){fs?Do.push([l,u,m]):l in ur&&ur[l].forEach(b=>{b.call(null,n,u,m)})}(e.plugins||[]).forEach(l=>{for(let u in l.hooks)ur[u]=(ur[u]||[]).concat(l.hooks[u])});let Yi=(l,u,m)=>m,$e=Ne({key:null,setSeries:!1,filters:{pub:_a,sub:_a},scales:[L,C[1]?C[1].scale:null],match:[wa,wa,Yi],values:[null,null]},K.sync);$e.match.length==2&&$e.match.push(Yi),K.sync=$e;let Zi=$e.key,vs=hc(Zi);function Ho(l,u,m,b,w,k,M){$e.filters.pub(l,u,m,b,w,k,M)&&vs.pub(l,u,m,b,w,k,M)}vs.sub(n);function gu(l,u,m,b,w,k,M){$e.filters.sub(l,u,m,b,w,k,M)&&co[l](null,u,m,b,w,k,M)}n.pub=gu;function bu(){vs.unsub(n),ii.delete(n),vn.clear(),ti(Vr,xo,ji),f.remove(),fe?.remove(),Ke("destroy")}n.destroy=bu;function xs(){Ke("init",e,t),Ci(t||e.data,!1),N[L]?ms(L,N[L]):ts(),or=ke.show&&(ke.width>0||ke.height>0),Sn=Rt=!0,es(e.width,e.height)}return C.forEach(Si),R.forEach(Yc),o?o instanceof HTMLElement?(o.appendChild(f),xs()):o(n,xs):xs(),n}tt.assign=Ne;tt.fmtNum=mi;tt.rangeNum=Wr;tt.rangeLog=Gr;tt.rangeAsinh=pi;tt.orient=Wn;tt.pxRatio=pe;tt.join=qp;tt.fmtDate=hi,tt.tzDate=rf;tt.sync=hc;{tt.addGap=Vf,tt.clipGaps=jr;let e=tt.paths={points:xc};e.linear=kc,e.stepped=Bf,e.bars=Gf,e.spline=qf}var Rc=270,Mc="Roboto, system-ui, sans-serif",Pc=Array.from({length:22},(e,t)=>[1,2,5].map(o=>+`${o}e${t-6}`)).flat(),rm=[...Pc.filter(e=>e<=20),30,...[1,2,5,10,30,60,120,360,720,1440,7200,43200].map(e=>e*60)];function Ec({total:e,longest:t}){let o=[...e].sort((s,i)=>s-i),n=o[Math.floor((o.length-1)*.95)]??0,r=Math.max(0,...t);return n>0&&r>n*2?n*1.6:r}function sm(e){return e<120||e%60?e<120?On(e):`${B(e,e%1?2:0)} s`:e%3600?`${B(e/60)} min`:`${B(e/3600)} h`}var Qr=class{constructor(t,o,n){this.actions=o;this.edges=[];let r={stroke:()=>ut(this.picture?.dark??!1).text,grid:{stroke:()=>ut(this.picture?.dark??!1).grid,width:1},ticks:{show:!1},font:`12px ${Mc}`},s={width:t.clientWidth,height:Rc,padding:[24,24,0,0],legend:{show:!1},scales:{x:{time:!1},y:{range:()=>[0,(this.picture?.top||.001)*1050]}},series:[{},{paths:()=>null,points:{show:!1}}],axes:[{...r,grid:{show:!1},size:30,space:80,incrs:()=>this.picture?.byTime?rm:Pc.filter(a=>a>=1),values:(a,p)=>p.map(f=>this.picture?.byTime?sm(f):B(f))},{...r,size:64,values:(a,p)=>p.map(f=>On(f/1e3))}],cursor:{y:!1,points:{show:!1},drag:{setScale:!1,dist:4,x:n},bind:{dblclick:()=>null}},hooks:{draw:[()=>this.draw()],setCursor:[()=>o().hover(this.hovered())],setSelect:[()=>this.selected()]}};this.plot=new tt(s,[[],[]],t);let i=0;this.plot.over.addEventListener("mousedown",a=>{i=a.clientX}),this.plot.over.addEventListener("mouseup",a=>{let p=this.hovered();p&&!a.button&&Math.abs(a.clientX-i)<4&&setTimeout(()=>o().open(p.index))}),t.addEventListener("keydown",a=>this.pressed(a)),t.addEventListener("blur",()=>this.plot.setCursor({left:-10,top:-10})),this.resizing=new ResizeObserver(()=>this.plot.setSize({width:t.clientWidth,height:Rc})),this.resizing.observe(t)}show(t){this.picture=t;let{first:o,last:n,since:r,until:s}=t.series;this.edges=o.map((i,a)=>t.byTime?[r[a]??0,s[a]??0]:[i-.5,(n[a]??i)+.5]),this.plot.setData([[this.edges[0]?.[0]??0,this.edges.at(-1)?.[1]??1],[0,t.top]])}destroy(){this.resizing.disconnect(),this.plot.destroy()}nearest(t){let o=this.edges.map(([n,r])=>Math.max(n-t,t-r));return o.indexOf(Math.min(...o))}stepAt(t){let o=this.plot.posToVal(t,"x"),n=this.picture?.series;if(!n||!this.picture?.byTime)return Math.max(0,Math.round(o));let r=this.nearest(o),[[s,i]=[0,1],a=0,p=0]=[this.edges[r],n.first[r],n.last[r]];return Math.min(a+Math.floor(Math.max(0,(o-s)/(i-s||1))*(p-a+1)),p)}edgeOf(t,o){let n=this.picture?.series;if(!n||!this.picture?.byTime)return t+(o?.5:-.5);let r=Math.max(n.last.findIndex(f=>f>=t),0),[[s,i]=[0,1],a=0,p=0]=[this.edges[r],n.first[r],n.last[r]];return s+Math.max(t-a+Number(o),0)/(p-a+1)*(i-s)}selected(){let{left:t,width:o}=this.plot.select;o<=0||(this.actions().zoom({first:this.stepAt(t),last:this.stepAt(t+o)}),this.plot.setSelect({left:0,top:0,width:0,height:0},!1))}hovered(){let{cursor:t,over:o}=this.plot;return!this.edges.length||t.left===void 0||t.left<0?void 0:{index:this.nearest(this.plot.posToVal(t.left,"x")),x:o.offsetLeft+t.left,onLeft:t.left>o.clientWidth/2}}pressed(t){let o=this.picture?.series;if(!o||t.ctrlKey||t.metaKey||t.altKey)return;let n=this.hovered()?.index,r=this.edges.length-1,s=t.shiftKey?20:1,i={ArrowLeft:(n??r+s)-s,ArrowRight:(n??-s)+s,Home:0,End:r}[t.key],[a=0,p=0,f=(a+p)/2]=[o.first[0],o.last[r],o.first[n??-1]],g=h=>({first:Math.max(0,Math.floor(f-h)),last:Math.ceil(f+h)});if(i!==void 0){let[h,d]=this.edges[Math.min(Math.max(i,0),r)]??[0,0];this.plot.setCursor({left:this.plot.valToPos((h+d)/2,"x"),top:10})}else if(t.key==="Enter"&&n!==void 0)this.actions().open(n);else if(t.key==="+"||t.key==="=")this.actions().zoom(g((p-a)/8));else if(t.key==="-")this.actions().zoom(g((p-a+1)*2));else if(t.key==="0")this.actions().zoom();else return;t.preventDefault()}draw(){if(!this.picture)return;let{series:t,palette:o,dark:n}=this.picture,{ctx:r,bbox:s}=this.plot,i=p=>Math.round(this.plot.valToPos(p*1e3,"y",!0)),a=devicePixelRatio;r.save(),this.edges.forEach(([p,f],g)=>{let h=this.x(p),d=this.x(f)-h,_=Math.max(d>8*a?d-a:d,2*a),v=0;for(let{name:T,means:E}of t.phases){let C=Math.max(i(v),s.top);v+=E[g]??0;let R=Math.max(i(v),s.top);r.fillStyle=o.colour(T),r.fillRect(h,R,_,C-R)}let y=t.longest[g]??0;if(r.fillStyle=ut(n).strong,i(y)<s.top){let T=h+_/2;r.beginPath(),r.moveTo(T,s.top-9*a),r.lineTo(T-4*a,s.top-2*a),r.lineTo(T+4*a,s.top-2*a),r.fill()}else y>(t.total[g]??0)&&r.fillRect(h,i(y),_,a)});for(let p of this.picture.marks)this.drawMark(p,n);r.restore()}x(t){return Math.round(this.plot.valToPos(t,"x",!0))}drawMark({kind:t,first:o,last:n},r){let{ctx:s,bbox:i}=this.plot,a=devicePixelRatio,[p,f]=[this.x(this.edgeOf(o,!1)),this.x(this.edgeOf(n,!0))],g=t==="epoch"||t==="resume";if(s.save(),s.strokeStyle=s.fillStyle=ut(r).text,s.lineWidth=a,s.beginPath(),g)s.setLineDash(t==="epoch"?[2*a,3*a]:[]),s.moveTo(p+.5,i.top),s.lineTo(p+.5,i.top+i.height);else if(t==="warmup"||t==="missing"){s.rect(p,i.top,Math.max(f-p,a),i.height),s.clip(),s.beginPath(),s.globalAlpha=.45;for(let h=p-i.height;h<f;h+=7*a)s.moveTo(h,i.top+i.height),s.lineTo(h+i.height,i.top)}s.stroke(),s.restore(),t!=="epoch"&&(s.font=`${10*a}px ${Mc}`,s.textAlign="center",s.textBaseline="middle",s.fillStyle=ut(r).text,s.fillText(qo[t].sign,g?p:t==="validation"?f:(p+f)/2,i.top-17*a))}};var im="The time of each phase, stacked. Arrow keys move, Enter opens a step, plus and minus zoom, 0 shows all.";function Lc({chart:e}){let{place:t,go:o,about:n,dark:r}=re(),s=Ye(Ze),i=po(null),a=po(null),[p,f]=_e(),[g,h]=_e(!1),{series:d,marks:_}=e,{axis:v="steps",first:y,last:T}=t,E=Math.max(0,...d.longest),C=Ec(d),R=po(null);R.current={zoom:L=>Ee||o(L??gn),open:L=>o({view:"step",step:d.longest_step[L]}),hover:f},hn(()=>{if(!i.current)return;let L=new Qr(i.current,()=>R.current,!Ee);return a.current=L,()=>L.destroy()},[]),hn(()=>{a.current?.show({series:d,marks:_,palette:s,dark:r,byTime:v!=="steps",top:g?E:C})},[d,_,s,r,v,g,E,C]);let S=d.first.some((L,j)=>L!==d.last[j]),P=Object.entries(qo).filter(([L])=>_.some(j=>j.kind===L));return c(ue,{title:"Phases over steps",about:Ee?"":"drag to zoom, click to open a step",actions:c(be,{children:[E>C&&c("label",{children:[c("input",{type:"checkbox",checked:g,onChange:()=>h(!g)}),"Fit the spikes (\u25B2)"]}),y!==void 0&&c("button",{type:"button",class:"link",onClick:()=>o(gn),children:"Show all steps"}),c(Jt,{label:"Axis",options:["steps","wall time"],value:v,onChange:L=>o({axis:L})}),!Ee&&c("a",{class:"link",href:Uo("csv",{...n,first:y,last:T}),"aria-label":"Download these steps as CSV",download:!0,children:"CSV"})]}),wide:!0,children:[c("div",{class:"chart",children:[c("div",{ref:i,role:"application",tabIndex:0,"aria-label":im}),p&&c(lm,{chart:e,hover:p})]}),(S||P.length>0)&&c("p",{class:"quiet legend",children:[P.map(([L,{sign:j,title:W,hint:Z}])=>c(Xe,{hint:Z,children:`${j} ${W}`},L)),S&&c("span",{children:"A bar is the mean of its steps, and \u2012 is the longest of them."})]})]})}function lm({chart:{series:e,marks:t,clock:o},hover:{index:n,x:r,onLeft:s}}){let[i,a,p,f]=[e.first,e.last,e.total,e.longest].map(_=>_[n]);if(i===void 0||a===void 0||p===void 0||f===void 0)return null;let g=_=>_==null?Ft:`${Lt(_)} ms`,h=t.filter(_=>_.first<=a&&_.last>=i),d=new Set(h.map(({kind:_,epoch:v,...y})=>_==="missing"?`${dt(y.last-y.first+1,"step")} missing`:_==="epoch"?`epoch ${v} begins`:qo[_].title));return c("div",{class:s?"tooltip on-left":"tooltip",style:{left:`${r}px`},role:"tooltip","aria-live":"polite",children:[c("b",{children:i===a?`Step ${B(i)}`:`Mean of steps ${B(i)} to ${B(a)}`}),e.phases.map(({name:_,means:v})=>c("div",{children:[c(ht,{name:_,plain:!0})," ",g(v[n])]},_)),c("div",{children:[c("b",{children:"total"})," ",g(p)]}),f>p&&c("div",{children:[c("span",{children:["longest: step ",B(e.longest_step[n]??i)]})," ",g(f)]}),c("small",{children:[...[...d].slice(0,3),`${o} clock`].join(", ")})]})}function Ac({name:e}){let{place:t,go:o,about:n}=re(),r=ot("chart",{...n,first:t.first,last:t.last}),s=ot("tables",r.asked),{data:i,error:a}=ot("run",n),p=a??r.error??s.error,{summary:f,distribution:g,slowest:h}=s.data??{},d=!!r.data?.series.first.length||t.first!==void 0;return c(be,{children:[c("p",{class:"title",children:[c(bo,{name:e}),t.rank!==void 0&&c("button",{type:"button",class:"badge","aria-label":"Show all ranks",onClick:()=>o({rank:void 0}),children:["rank ",t.rank," only \u2715"]})]}),p&&c(et,{children:["Cannot load this run: ",p]}),i?.notes.map(_=>c(et,{children:_.message},_.message)),c("div",{class:"cards",children:[i?.summary&&c(Ar,{diagnosis:i.diagnosis}),r.data&&d&&c(Lc,{chart:r.data}),r.data&&!d&&c("p",{class:"quiet wide",children:["This run has no ",t.mode," steps."]}),f&&c(Kl,{summary:f,asked:s.asked??{}}),f&&g&&c(ql,{distribution:g,summary:f}),f&&h&&c(Nr,{steps:h,summary:f}),f?.loader&&c(jl,{loader:f.loader}),i&&s.data&&c(be,{children:[c(Ql,{run:i}),c(Xl,{run:i}),i.memory&&c(Yl,{memory:i.memory,several:i.rank_count>1}),c(Jl,{run:i}),c(ea,{run:i})]})]})]})}var am="Device: a phase ends when the work that it queued is done. Host: when Python moves on.",cm="How many steps at the start of each run to keep out of its figures. Empty: found from the steps.";function Dc({modes:e,all:t,listed:o}){let{place:n,go:r}=re();return c("aside",{"aria-label":"Runs and options",children:[c(Jt,{label:"Mode",options:mo,enabled:e,value:n.mode,onChange:s=>r({...ho,mode:s})}),!Ee&&t.some(s=>s.has_device_clock)&&c(Jt,{label:"Clock",hint:am,options:["device","host"],value:n.clock??"device",onChange:s=>r({clock:s})}),!Ee&&c("label",{class:"field","data-hint":cm,children:[c("b",{children:"Warm-up steps"}),c("input",{inputMode:"numeric",placeholder:"auto",value:n.warmup??"",onInput:({currentTarget:{value:s}})=>r({warmup:/^\d{1,15}$/.test(s)?Number(s):void 0})})]}),c(Il,{runs:o})]})}var[Un,Bn,Po,um]=[19,130,22,7],pm="The step's ops over time. Plus and minus zoom, the arrow keys move, and 0 shows all.";function fm({spans:e,names:t,lanes:o,phases:n}){let r=[],s=[],i=0;o.forEach((p,f)=>{let g=[];for(let[h,d,_,,v]of e.filter(y=>y[3]===f).sort((y,T)=>y[0]-T[0]||T[1]-y[1])){let y=g.findIndex(E=>E<=h+1e-9),T=y<0?g.length:y;T>=um||(g[T]=h+d,r.push({since:h,until:h+d,row:i+T,name:t[_]??"",phase:n[v]??"other"}))}g.length&&s.push([p.replace(/^python\S* /,""),i]),i+=g.length&&g.length+.5});let a=[Math.min(0,...r.map(p=>p.since)),Math.max(1e-6,...r.map(p=>p.until))];return{boxes:r,labels:s,rows:i,whole:a}}function $c({timeline:e,several:t}){let{dark:o}=re(),n=Ye(Ze),{boxes:r,labels:s,rows:i,whole:a}=fo(()=>fm(e),[e]),[p,f]=_e(),[g,h]=_e(),[d,_]=_e(),[v,y]=p??a,T=Po+i*Un,{width:E,attributes:C}=_o(T,(x,$)=>{let D=z=>Bn+(z-v)/(y-v)*($-Bn);x.textAlign="left";for(let z of Dr(v,y,($-Bn)/110))x.fillStyle=ut(o).grid,x.fillRect(Math.round(D(z)),2,1,T),x.fillStyle=ut(o).text,x.fillText(y-v<Math.abs(z)/100?`${Number((z*1e3).toFixed(6))} ms`:On(z),D(z)+4,9);for(let[z,N]of s)x.fillText(Oc(x,z,Bn-10),0,Po+(N+.5)*Un);for(let{since:z,until:N,row:X,name:U,phase:De}of r){if(N<v||z>y)continue;let de=D(Math.max(z,v)),te=D(Math.min(N,y))-de;x.fillStyle=n.colour(De),x.fillRect(de,Po+X*Un,Math.max(te-(te>3?1:0),.7),Un-1),x.fillStyle=n.ink(De),te>34&&x.fillText(Oc(x,U,te-8),de+4,Po+(X+.5)*Un)}x.fillStyle="#f57c0040",d!==void 0&&g&&x.fillRect(d,0,g.x-d,T)}),R=x=>v+Math.max(x-Bn,0)/(E-Bn)*(y-v),S=(x,$)=>{let D=Math.min(Math.max($-x,1e-7),a[1]-a[0]),z=Math.min(Math.max(x,a[0]),a[1]-D);f(D<a[1]-a[0]?[z,z+D]:void 0)},P=(y-v)/4,L={"+":()=>S(v+P,y-P),"-":()=>S(v-2*P,y+2*P),0:()=>f(void 0),ArrowLeft:()=>S(v-P,y-P),ArrowRight:()=>S(v+P,y+P)},j=(y-v)/(E||1),W=g&&g.x>=Bn?r.find(x=>g.y>=Po+x.row*Un&&g.y<Po+(x.row+1)*Un&&R(g.x)>=x.since-j&&R(g.x)<=x.until+j):void 0,Z=()=>[["offset (s)","seconds","name","lane","phase"],...e.spans.map(([x,$,D,z,N])=>[x,$,e.names[D],e.lanes[z],e.phases[N]])],G=(x,$)=>c("button",{type:"button",class:"link",disabled:!p&&$!=="+",onClick:L[$],children:x});return c(ue,{title:"Timeline",about:`${t?`rank ${e.rank}; `:""}the longest ops and kernels, so a gap may be Python or short ops; drag to zoom`,actions:c(be,{children:[G("Zoom in","+"),G("Zoom out","-"),G("Whole step","0")]}),csv:Z,wide:!0,children:c("div",{class:"chart",children:[c("canvas",{...C,tabIndex:0,"aria-label":`${pm} It shows ${se(y-v)}.`,onKeyDown:x=>!x.ctrlKey&&!x.metaKey&&L[x.key]?.(),onPointerMove:x=>h({x:x.offsetX,y:x.offsetY}),onPointerLeave:()=>h(void 0),onPointerDown:x=>{x.currentTarget.setPointerCapture(x.pointerId),_(x.offsetX)},onPointerUp:({offsetX:x})=>{d!==void 0&&Math.abs(x-d)>4&&S(R(Math.min(d,x)),R(Math.max(d,x))),_(void 0)}}),g&&W&&d===void 0&&c("div",{class:g.x>E/2?"tooltip wraps on-left":"tooltip wraps",style:{left:`${g.x}px`,top:`${g.y+12}px`},role:"tooltip",children:[c("b",{children:W.name}),c("small",{children:[se(W.until-W.since)," in ",W.phase,", from ",se(Math.max(W.since,0))," on. Taken from a trace."]})]})]})})}function Oc(e,t,o){let n=e.measureText(t).width;return n<=o?t:`${t.slice(0,Math.max(Math.floor(t.length*o/n)-2,1))}\u2026`}function Nc(){let{place:e,about:t}=re(),o=ot("tables",t).data,n=e.step??(o?.slowest.find(i=>!i.marks.length)??o?.slowest[0])?.step,{data:r,error:s}=ot("step",n===void 0?void 0:{...t,step:n});return c("div",{class:"cards",children:[s&&c(et,{children:["Cannot show that step: ",s]}),o&&!o.summary&&c("p",{class:"quiet wide",children:["This run has no ",e.mode," steps."]}),r&&c(mm,{detail:r}),r?.stacks.map(i=>c(hm,{stack:i,several:r.ranks>1},i.rank)),r?.timeline&&c($c,{timeline:r.timeline,several:r.ranks>1},r.step),r&&c(dm,{detail:r}),o?.summary&&c(Nr,{steps:o.slowest,summary:o.summary}),r?.timeline&&c(Lr,{step:r.step})]})}function mm({detail:e}){let{go:t,place:o}=re(),[n,...r]=e.phases,s=nn([e.source],e.clock),i=[["Time",n?.seconds!=null&&se(n.seconds),`From this step's boundary to the next. ${s}`],["Of a typical step",n?.typical?`${B((n.seconds??0)/n.typical,(n.seconds??0)>n.typical*10?0:2)}\xD7`:null,"Its time over the median step's."],["Garbage collection",e.collecting>0&&se(e.collecting),"Pauses of 5 ms or more, in any phase. Measured on the host clock."],["Epoch",e.epoch!==null&&B(e.epoch),"The epoch that it is part of."],["Samples",e.samples!==null&&B(e.samples),"In its batch, over all ranks shown."],["Began",e.source!=="traced"&&new Date(e.start*1e3).toLocaleString("sv"),"By the training machine's clock, in your time zone."]],a=r.filter(h=>(h.typical??0)<=(n?.typical??0)),p=(h,d)=>h.map(_=>[_.name,_[d]]),f=(h,d)=>c("button",{type:"button",class:"link",disabled:d===null,onClick:()=>t({step:d??void 0}),children:h}),g={view:"runs",first:Math.max(0,e.step-50),last:e.step+50};return c(ue,{title:`Step ${B(e.step)}`,about:c(be,{children:[o.rank!==void 0?c("span",{children:["rank ",o.rank]}):e.ranks>1&&c("span",{children:["the mean of ",B(e.ranks)," ranks"]}),c(bn,{names:r.map(h=>h.name)}),c(Bs,{marks:e.marks})]}),actions:!Ee&&c(be,{children:[f("\u2190 Previous",e.previous),f("Next \u2192",e.next),c("button",{type:"button",class:"link",onClick:()=>t(g),children:"Show in the chart"})]}),wide:!0,children:[c($r,{figures:i}),c(Cr,{bars:[["this step",p(r,"seconds")],["typical phases",p(a,"typical")]],basis:s})]})}function dm({detail:e}){let[t,...o]=e.phases,n=a=>a.seconds===null||a.typical===null?null:a.seconds-a.typical,r=Math.max(0,...o.map(a=>Math.abs(n(a)??0))),s=Oe("This step (ms)","The phase's time in this step.",a=>a.seconds),i=[Te("Phase",a=>a.name,a=>c(ht,{name:a.name})),{...s,show:a=>a.seconds===null?Ft:s.show(a)},Oe("Typical (ms)","Its median over the steady steps in which it ran.",a=>a.typical),{...Oe("Over (ms)","This step less the typical one.",n),show:a=>n(a)===null?"\u2013":kr(n(a)??0)},{title:"Less or more",look:"picture",show:a=>a!==t&&c(Rr,{name:a.name,change:n(a)??0,scale:r})}];return c(Fe,{title:"Against a typical step",columns:i,rows:o,footer:t,basis:nn([e.source],e.clock),look:"roomy"})}function hm({stack:e,several:t}){let o=(s,i)=>c("code",{class:s.package?"quiet":"own",children:i}),n=[Te("Function, outermost first",s=>s.function,s=>o(s,s.function)),Te("File and line",s=>`${s.file}:${s.line}`,s=>o(s,`${s.file}:${s.line}`))],r=c("span",{children:[c($n,{text:e.where}),", in ",e.hits," of ",e.samples," samples taken once the step was overdue"]});return c(Fe,{title:t?`Where rank ${e.rank} stalled`:"Where it stalled",about:r,columns:n,rows:e.frames,wide:!0})}var gm={runs:"Runs",step:"One step",compare:"Compare",ranks:"Ranks",ops:"Ops"};function Hc({runs:e,open:t}){let{place:o,go:n}=re(),r=o.view??"runs",s=i=>{let a=i.currentTarget,p=a.value.replace(/[,\s_]/g,"");i.key!=="Enter"||!/^\d{1,15}$/.test(p)||(a.value="",n({view:"step",step:Number(p)}))};return c("div",{class:"view-bar",children:[c("nav",{"aria-label":"Views",children:$s.map(i=>c("button",{type:"button","aria-current":i===r?"page":void 0,onClick:()=>n({view:i}),children:gm[i]},i))}),t&&r!=="runs"&&r!=="compare"&&c(on,{label:"Run",options:e.map(i=>i.name),value:t.name,onChange:i=>n({...ho,run:i})}),t&&!Ee&&r!=="compare"&&c("input",{class:"go-to",inputMode:"numeric",placeholder:"Go to step\u2026","aria-label":"Go to step",onKeyDown:s})]})}function zc(){let e=Cl(),[t,o]=Ll(),[n,r]=_e("train"),s=t.mode??n,i={mode:s,clock:t.clock,warmup:t.warmup},{data:a,error:p}=ot("runs",i),f=[...new Set(a?.runs.flatMap(S=>S.phases))],g=fo(()=>new Wo(f),[JSON.stringify(f)]),h=p&&c(et,{children:["Cannot load the runs: ",p]});if(!a)return c("main",{children:h||c("p",{class:"quiet",children:"Reading the logs\u2026"})});if(!a.runs.length)return c(zl,{list:a,failure:h});let d=mo.filter(S=>a.runs.some(P=>P.modes.includes(S)));d[0]&&d[0]!==n&&r(d[0]);let _=a.runs.filter(S=>Fl(S.name,t.filter??"")),v=Vs(t),y=_.filter(S=>!v.has(S.name)),T=y.find(S=>S.name===t.run)??y.find(S=>S.summary)??y[0],E=T?.name!==(t.run??T?.name),C={...t,mode:s,...E&&{first:void 0,last:void 0,rank:void 0}},R={place:C,go:S=>o({...C,mode:t.mode,run:T?.name,...S}),about:{run:T?.name,...i,rank:C.rank},dark:e};return c(Ze.Provider,{value:g,children:c(Hs.Provider,{value:R,children:[c("div",{class:"page",children:[c(Dc,{modes:d,all:a.runs,listed:_}),c("main",{children:[c("h1",{class:"unseen",children:"Step time"}),c(Hc,{runs:y,open:T}),h,a.problems.map(S=>c(et,{children:S},S)),c(bm,{runs:y,open:T})]})]}),c(Ml,{})]})})}function bm({runs:e,open:t}){let{place:o}=re(),n=`${o.mode}/${t?.name}`;return t&&o.view==="step"?c(Nc,{},n):t&&o.view==="compare"?c(Hl,{runs:e,open:t}):t&&o.view==="ranks"?c(Gl,{run:t},n):t&&o.view==="ops"?c(Lr,{},n):c(be,{children:[c(Wl,{runs:e,open:t?.name}),t&&c(Ac,{name:t.name},n)]})}var Fc=`/* The greys and the orange are TensorBoard's own. */
:root {
  color-scheme: light;
  --page: #f5f6f7;
  --surface: #fff;
  --text: #212121;
  --quiet: #616161;
  --line: #e0e0e0;
  --accent: #f57c00;
  --accent-text: #a84b00;
  --chosen: #fff3e0;
  --good: #00694d;
  --bad: #b3261e;
}
:root.dark {
  color-scheme: dark;
  --page: #282828;
  --surface: #303030;
  --text: #fff;
  --quiet: #bdbdbd;
  --line: #555;
  --accent: #ef6c00;
  --accent-text: #ffb066;
  --chosen: #463a2c;
  --good: #6fdcb8;
  --bad: #ffab9f;
}
* {
  box-sizing: border-box;
}
body {
  margin: 0;
  background: var(--page);
  color: var(--text);
  font:
    13px / 1.45 Roboto,
    system-ui,
    sans-serif;
}
button,
input,
select {
  font: inherit;
  color: inherit;
  accent-color: var(--accent);
}
button {
  border: 0;
  padding: 0;
  background: none;
  cursor: pointer;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
h2,
h3 {
  margin: 0;
  font-size: 14px;
  font-weight: 500;
  white-space: nowrap;
}
b {
  font-weight: 500;
}
small {
  display: block;
  color: var(--quiet);
  font-size: 12px;
}
label {
  display: flex;
  align-items: center;
  gap: 4px;
  cursor: pointer;
  overflow-wrap: anywhere;
}
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 6px;
  font-weight: 500;
}
.quiet {
  color: var(--quiet);
}
.link {
  padding: 0;
  color: var(--accent-text);
  text-decoration: none;
  white-space: nowrap;
}

.page {
  display: grid;
  grid-template-columns: clamp(196px, 17vw, 270px) minmax(0, 1fr);
  height: 100vh;
}
aside {
  display: flex;
  flex-direction: column;
  gap: 18px;
  padding: 16px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
main {
  padding: 0 20px 32px;
  overflow-y: auto;
}
.empty {
  max-width: 720px;
  margin: 24px auto;
  font-size: 14px;
}
pre {
  padding: 16px;
  overflow-x: auto;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
code {
  overflow-wrap: anywhere;
}
.notice {
  margin: 0 0 10px;
  padding: 8px 12px;
  border-left: 3px solid var(--accent);
  background: var(--chosen);
  overflow-wrap: anywhere;
}

input:not([type="checkbox"]),
select {
  min-width: 0;
  padding: 4px 8px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
input::placeholder {
  color: var(--quiet);
}
code {
  font-size: 12px;
}
p code {
  padding: 1px 4px;
  border-radius: 3px;
  background: #8882;
}
.link:hover {
  text-decoration: underline;
}
.link:disabled {
  color: var(--quiet);
  cursor: default;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.unbroken {
  white-space: nowrap;
}
.title {
  margin: 18px 0 8px;
  font-size: 17px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
.healthy,
.faster {
  color: var(--good);
}
.slower {
  color: var(--bad);
}
`;var Ic=`.card {
  min-width: 0;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
.card header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 14px;
  min-height: 26px;
  margin-bottom: 8px;
}
.card header .quiet {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 2px 14px;
}
.card p {
  margin: 8px 0 0;
}
.cards {
  display: flex;
  flex-wrap: wrap;
  align-items: stretch;
  gap: 12px;
}
.cards > * {
  flex: 1 1 380px;
}
.cards > .wide {
  flex-basis: 100%;
}

.choice {
  display: flex;
}
.choice button {
  flex: 1;
  padding: 3px 10px;
  white-space: nowrap;
  border: 1px solid var(--line);
}
.choice button + button {
  border-left: 0;
}
.choice button[aria-pressed="true"] {
  background: var(--chosen);
  color: var(--accent-text);
  font-weight: 500;
}
.choice button:disabled {
  opacity: 0.4;
  cursor: default;
}
header .choice legend {
  position: absolute;
  clip-path: inset(50%);
}
.picker input[type="search"] {
  width: 100%;
}
.picker label {
  padding: 4px 0;
}
.picker .all {
  margin: 4px 0;
  border-bottom: 1px solid var(--line);
  color: var(--quiet);
}

.badge {
  margin-left: 6px;
  padding: 0 6px;
  border: 1px solid var(--accent);
  border-radius: 8px;
  color: var(--accent-text);
  font-size: 11px;
  white-space: nowrap;
}
.bar {
  display: flex;
  min-width: 2px;
  height: 36px;
  overflow: hidden;
  border-radius: 3px;
}
.segment {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  overflow: hidden;
  font-size: 12px;
  line-height: 1.25;
  white-space: nowrap;
  container-type: inline-size;
}
@container (max-width: 62px) {
  .segment-ms {
    display: none;
  }
}
@container (max-width: 28px) {
  .segment-share {
    display: none;
  }
}
.phase-name i {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 6px;
  border-radius: 2px;
}

.chart {
  position: relative;
}
.chart .u-select {
  background: #f57c0040;
}
.tooltip {
  position: absolute;
  top: 14px;
  z-index: 1;
  margin-left: 14px;
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  box-shadow: 0 2px 8px #0003;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  pointer-events: none;
}
.tooltip.on-left {
  margin-left: -14px;
  transform: translateX(-100%);
}
.tooltip div {
  display: flex;
  justify-content: space-between;
  gap: 20px;
}

.scrolls {
  max-height: 330px;
  overflow: auto;
}
table {
  width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}
th,
td {
  padding: 5px 8px;
  border-bottom: 1px solid var(--line);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
thead th {
  position: sticky;
  top: 0;
  background: var(--surface);
  color: var(--quiet);
}
tfoot th,
tfoot td {
  border-bottom: 0;
  font-weight: 500;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 8px 20px;
  margin: 0;
  overflow-wrap: anywhere;
}
dt {
  color: var(--quiet);
  font-size: 12px;
}
dd {
  margin: 0;
}
.stamp {
  color: var(--quiet);
  font-size: 0.85em;
  font-weight: 400;
}
.stamped {
  display: inline-block;
}
.figures {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
}
.figures dd {
  font-size: 15px;
}
.cards > .notice {
  flex-basis: 100%;
  margin: 0;
}
.card:focus {
  outline: none;
}
.card > header:last-child {
  margin-bottom: 0;
}
.term {
  text-align: inherit;
  cursor: help;
}
.hint {
  position: fixed;
  z-index: 3;
  padding: 7px 10px;
  border-radius: 4px;
  background: var(--text);
  color: var(--surface);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.tooltip.wraps {
  width: max-content;
  max-width: 360px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.select {
  gap: 6px;
  min-width: 0;
  white-space: nowrap;
}
.select select {
  max-width: min(380px, 26vw);
  text-overflow: ellipsis;
}
.field {
  justify-content: space-between;
}
.field input {
  width: 64px;
}
.text,
.picture {
  text-align: left;
  white-space: normal;
  overflow-wrap: break-word;
}
.text:first-child {
  padding-left: 0;
}
td.picture {
  width: 26%;
  min-width: 70px;
}
thead th {
  z-index: 1;
}
.short {
  max-height: 236px;
}
.tall {
  max-height: calc(100vh - 190px);
}
.more {
  margin: 8px 0;
}
.meter {
  display: block;
  min-width: 1px;
  height: 8px;
  border-radius: 2px;
  background: #8a939b;
}
.bar.thin {
  height: 16px;
}
.change {
  position: relative;
  display: block;
  height: 14px;
  background: linear-gradient(var(--quiet), var(--quiet)) 50% / 1px 100% no-repeat;
}
.change i {
  position: absolute;
  top: 2px;
  height: 10px;
}
.pair {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 6px 14px;
  margin-top: 14px;
}
.pair b {
  text-align: right;
}
`;var Vc=`.runs {
  max-height: 36vh;
  margin: 0 -8px;
  overflow-y: auto;
}
.run {
  display: grid;
  grid-template-columns: minmax(110px, 21%) minmax(0, 1fr) 108px minmax(100px, 17%);
  align-items: center;
  gap: 14px;
  width: 100%;
  min-height: 48px;
  padding: 5px 8px;
  border-radius: 4px;
  text-align: left;
}
.run:hover {
  background: var(--page);
}
.run[aria-pressed="true"] {
  background: var(--chosen);
}
.run-name {
  overflow-wrap: anywhere;
}
.run-total {
  text-align: right;
  font-variant-numeric: tabular-nums;
}
.run-total b {
  font-size: 15px;
}
.run-finding {
  font-size: 12px;
  line-height: 1.3;
}
.run-finding.findings {
  color: var(--accent-text);
  font-weight: 500;
}
.run-finding small {
  font-weight: 400;
}
.view-bar {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  align-items: center;
  gap: 14px;
  margin-bottom: 12px;
  border-bottom: 1px solid var(--line);
  background: var(--page);
}
nav {
  display: flex;
  flex: 1;
}
nav button {
  padding: 12px 14px 9px;
  border-bottom: 2px solid transparent;
  color: var(--quiet);
  font-size: 14px;
  font-weight: 500;
  white-space: nowrap;
}
nav button[aria-current] {
  border-color: var(--accent);
  color: var(--text);
}
.go-to {
  width: 110px;
}
.finding {
  display: grid;
  grid-template-columns: 76px minmax(0, 1fr);
  align-items: start;
  gap: 16px;
  overflow-wrap: anywhere;
}
.finding + .finding {
  margin-top: 10px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.finding > div p {
  margin: 3px 0 0;
}
.gain .term {
  width: 100%;
  padding: 5px 0;
  border-radius: 4px;
  background: var(--chosen);
  line-height: 1.2;
  text-align: center;
}
.gain b {
  color: var(--accent-text);
  font-size: 20px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  padding-left: 64px;
  font-size: 12px;
}
.histograms {
  display: grid;
  grid-template-columns: fit-content(30%) minmax(0, 1fr);
  align-items: end;
  gap: 8px 12px;
  padding-right: 16px;
  overflow-wrap: anywhere;
}
.histogram {
  display: flex;
  height: 28px;
  border-bottom: 1px solid var(--line);
}
.histogram span {
  display: flex;
  flex: 1;
  align-items: end;
}
.histogram i {
  flex: 1;
  min-height: 2px;
}
.scale {
  position: relative;
  height: 16px;
}
.scale small {
  position: absolute;
  white-space: nowrap;
  transform: translateX(-50%);
}
.sides {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 18px;
}
.verdict {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 24px;
}
.verdict > div {
  flex: 1 1 300px;
}
.verdict > div > b {
  margin-right: 12px;
  font-size: 24px;
  text-transform: capitalize;
}
.verdict .term {
  font-size: 15px;
}
.verdict svg {
  fill: var(--text);
  font-size: 12px;
}
.verdict text {
  fill: var(--quiet);
}
.margin {
  fill: #8883;
}
.rule {
  stroke: #8888;
}
.whisker {
  fill: none;
  stroke: var(--text);
  stroke-width: 2;
}
.own {
  font-weight: 700;
}
.card:has(.roomy) {
  flex-basis: 520px;
}
.ramp {
  display: inline-block;
  width: 110px;
  height: 10px;
  border-radius: 2px;
}
.ranks td.picture {
  width: 40%;
  min-width: 140px;
}
.ops table {
  table-layout: fixed;
}
.ops .figure {
  width: 104px;
}
.ops .picture {
  width: 130px;
}
.ops .text {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.run .stamp,
.picker .stamp {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.picker label > span,
.run-name {
  min-width: 0;
}
`;function xm(){let e=document.createElement("style");e.textContent=pl+Fc+Ic+Vc,document.head.append(e),document.documentElement.lang="en",document.title||="Step time",ul(c(zc,{}),document.body.appendChild(document.createElement("div")))}Ee&&xm();export{xm as render};
/*! Bundled libraries:

preact

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

uplot

The MIT License (MIT)

Copyright (c) 2022 Leon Sorokin

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
