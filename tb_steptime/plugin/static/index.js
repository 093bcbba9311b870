var pe,Xi,bu,dn,ys,gr,el,fr,tl,Ts,ks,nl,zo=Symbol.for("pv"),_r={},br=[],wu=/^m(i|n|o|s|text|space)$/,ol=Array.isArray,rl=br.slice,Ln=Object.assign;function En(e){e&&e.parentNode&&e.remove()}function mr(e,t,o,n,r){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:zo,__v:r||++Xi,__i:-1,__u:0};return!r&&pe.vnode&&pe.vnode(s),s}function _e(e){return e.children}function dr(e,t){this.props=e,this.context=t,this.__g=0}function An(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&An(e.__,e.__i+1)}function Ss(e){(8&e.__g||(e.__g|=8,dn.push(e),gr++))&&ys==pe.debounceRendering||((ys=pe.debounceRendering)||queueMicrotask)(sl)}function sl(){try{for(var e,t,o,n,r,s,l,a=1;dn.length;)if(pe.__k&&pe.__k(),dn.length>a&&dn.sort(el),e=dn.shift(),a=dn.length,e&&8&e.__g&&(r=e.__P)&&(n=(t=e.__v).__e,s=[],l=[],(o=Ln({constructor:zo},t)).__v=t.__v+1,pe.vnode&&pe.vnode(o),Cs(r,o,t,e.__n,r.namespaceURI,32&t.__u?[n]:null,s,n||An(t),32&t.__u,l),o.__v=t.__v,o.__.__k[o.__i]=o,cl(s,o,l),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(p){return p&&(o.__e=p.__e)})}finally{(gr=dn.length)&&(ys||queueMicrotask)(sl)}}function il(e,t,o,n,r,s,l,a,p,f,g){var h,b,d,v,x,T,E,S=n.__k||br;for(ol(t)||(t=[t]),p=vu(o,t,S,p,T=t.length),h=0;h<T;h++)(d=o.__k[h])!=null&&(b=~d.__i&&S[d.__i]||_r,d.__i=h,E=Cs(e,d,b,r,s,l,a,p,f,g),v=d.__e,(b.ref!=d.ref||8&b.__u)&&(b.ref&&Rs(b.ref,null,d,b),d.ref&&g.push(d.ref,d.__c||v,d)),x=x||v,!(4&d.__u)||d.__v&&p&&p==b.__e&&typeof d.type=="function"?typeof d.type=="function"&&E!==void 0?p=E:v&&(p=v.nextSibling):p=ll(d,p,e,!b.__v),b.__&&(b.__=b.__e=null),d.__u&=-21);return o.__e=x,p}function vu(e,t,o,n,r){var s,l,a,p,f,g,h,b,d,v=o.length,x=v,T=0,E=0,S=e.__k=Array(r);for(s=0;s<r;s++)(l=t[s])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=S[s]=mr(null,l):ol(l)?l=S[s]=mr(_e,{children:l}):l.constructor===zo&&l.__b?l=S[s]=mr(l.type,l.props,l.key,l.ref,l.__v):S[s]=l,p=s+T,l.__=e,l.__b=e.__b+1,a=null,~(f=l.__i=xu(l,o,p,x))&&(x--,(a=o[f])&&(a.__u|=2)),a&&a.__v?(l.__u|=16,f==p-1?T--:f==p+1?T++:f!=p&&(f>p?T--:T++,E=1)):(~f||(r>v?T--:r<v&&T++),typeof l.type!="function"&&(l.__u|=4))):S[s]=null;if(E){for(g=[],h=[],s=0;s<r;s++)if((l=S[s])&&16&l.__u){for(T=0,b=g.length;T<b;)g[d=T+b>>1]<l.__i?T=d+1:b=d;g[T]=l.__i,h[s]=T+1}for(T=g.length;s--;)h[s]&&(h[s]==T?T--:S[s].__u|=4)}if(x)for(s=0;s<v;s++)!(a=o[s])||2&a.__u||(a.__e==n&&(n=An(a)),Ms(a,a));return n}function ll(e,t,o,n){var r,s,l,a,p;if(typeof e.type=="function"){if(e.props.__P)return t;if(r=e.__k)for(s=0;s<r.length;s++)(l=r[s])&&(l.__=e,t=ll(l,t,o,!1));return t}for(t&&!t.parentNode&&(t=An(e))&&!t.parentNode&&(t=null),a=e.__e,p=t;p&&p.nodeType==8;)p=p.nextSibling;for(a!=p&&(!n&&o.moveBefore&&a.parentNode?o.moveBefore(a,t):o.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function xu(e,t,o,n){var r,s=e.key,l=e.type,a=t[o],p=a&&!(2&a.__u);if(a===null&&s==null||p&&s==a.key&&l==a.type)return o;if(n>(p?1:0)){for(r=o-1;r>=0;r--)if((a=t[r])&&!(2&a.__u)&&s==a.key&&l==a.type)return r;for(r=o+1;r<t.length;r++)if((a=t[r])&&!(2&a.__u)&&s==a.key&&l==a.type)return r}return-1}function Qi(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function pr(e,t,o,n,r){var s,l;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Qi(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||Qi(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(l=ks[t]||(ks[t]=yu(t)),(e.__a||(e.__a={}))[t]=Ts,s=t!=(t=t.replace(tl,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,l,s):e.removeEventListener(t,l,s));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function yu(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[fr]==null)t[fr]=Ts++;else if(t[fr]<this.__a[e])return;return o(pe.event?pe.event(t):t)}}}function Cs(e,t,o,n,r,s,l,a,p,f){var g,h,b,d,v,x,T,E,S,P,k,R,L,Y,B,Z,j,O,C=t.type;if(t.constructor!==zo)return null;128&o.__u&&(p=32&o.__u,g=o.__c.__z)&&(t.__u|=p,h=s=[],g.nodeType==8?a=hr(g,s):s.push(g),a=s[0]||a),(g=pe.__b)&&g(t);e:if(typeof C=="function"){b=l.length;try{if(E=t.props,S=(g=C.prototype)&&g.render,P=(g=C.contextType)&&n[g.__c],k=g?P?P.props.value:g.__:n,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(S?t.__c=d=new C(E,k):(t.__c=d=new dr(E,k),d.constructor=C,d.render=Su),P&&P.sub(d),d.state||(d.state={}),d.__n=n,d.__g|=8,d.__h=[],d.__k=[]),S&&(d.__s||(d.__s=d.state),C.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=Ln({},d.__s)),Ln(d.__s,C.getDerivedStateFromProps(E,d.__s)))),v=d.props,x=d.state,d.__v=t,o.__c){if(E!==v&&S&&!C.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(E,k),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(E,d.__s,k)===!1){t.__v!=o.__v&&(d.props=E,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(A){A&&(A.__=t)}),br.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&l.push(d),a=An(o);break e}d.componentWillUpdate&&d.componentWillUpdate(E,d.__s,k),S&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(v,x,T)})}else S&&!C.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),S&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=k,d.props=E,d.__P=e,d.__g&=-5,R=pe.__r,L=S?1:25;do d.__g&=-9,R&&R(t),g=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--L);S&&(br.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(n=Ln({},n,d.getChildContext())),S&&o.__c&&d.getSnapshotBeforeUpdate&&(T=d.getSnapshotBeforeUpdate(v,x)),Y=g&&g.type===_e&&g.key==null?g.props.children:g,E.__P&&(g=a,r=(e=E.__P).namespaceURI,p=s=null,o.props&&o.props.__P!=e&&(o.__k.some(function(A){A&&Ms(A,A)}),o.__k=null),a=o.__k&&An(o,0)),a=il(e,Y,t,o,n,r,s,l,a,p,f),E.__P&&(t.__e=null,a=g),t.__u&=-161,h&&h.some(En),d.__h.length&&l.push(d),1&d.__g&&(d.__g&=-4)}catch(A){if(l.length=b,t.__v=null,p||s)if(A&&A.then){if(t.__u|=128|p,s){for(~(j=s.indexOf(a||void 0))||(j=s.length);(O=s[j-1])&&O.nodeType==8;)j--;for(;j<s.length;j++)if(O=s[j])if(s[j]=null,B){if(O==Z)break}else{if(O.nodeType!=8)break;O.data.startsWith("$s")&&(Z=hr(B=O))}}if(!B){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;B=a}(g=hr(B=t.__c.__z||(t.__c.__z=B)))?(t.__e=B,a=g):t.__e=a,a=a&&a.nextSibling}else s&&s.some(En);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(H){H&&(H.__=t)}),A&&A.then||al(t),(g=o.__c)&&g.__v!=t&&((t.__c=g).__v=t),pe.__e(A,t,o)}}else a=t.__e=ku(o.__e,t,o,n,r,s,l,p,f,e);return(g=pe.diffed)&&g(t),a}function hr(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function al(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(al))}function cl(e,t,o){for(var n=0;n<o.length;)Rs(o[n++],o[n++],o[n++]);pe.__c&&pe.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){pe.__e(s,r.__v)}})}function ku(e,t,o,n,r,s,l,a,p,f){var g,h,b,d,v,x,T,E,S=o.props||_r,P=t.props,k=t.type;if(k=="svg"?r="http://www.w3.org/2000/svg":k=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s){for(g=0;g<s.length;g++)if((v=s[g])&&(k?v.localName==k:v.nodeType==3)){e=v,s[g]=null;break}}if(!e){if(E=f.ownerDocument||document,!k)return E.createTextNode(P);e=E.createElementNS(r,k,P.is?P:f),a&&(pe.__m&&pe.__m(t,s),a=!1),s=null}if(k){if(f=k=="template"&&e.content||e,s=k=="textarea"&&P.defaultValue!=null?null:s&&rl.call(f.childNodes),!a&&s)for(S={},g=0;g<e.attributes.length;g++)S[(v=e.attributes[g]).name]=v.value;for(g in S)v=S[g],g=="dangerouslySetInnerHTML"?b=v:g=="children"||g in P||g=="value"&&"defaultValue"in P||g=="checked"&&"defaultChecked"in P||pr(e,g,null,v,r);for(g in P)v=P[g],g=="children"?d=v:g=="dangerouslySetInnerHTML"?h=v:g=="value"?x=v:g=="checked"?T=v:a&&typeof v!="function"||S[g]===v||pr(e,g,v,S[g],r);h?(a||b&&(h.__html==b.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),t.__k=[]):(b&&(e.textContent=""),(k=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&wu.test(k))&&(r="http://www.w3.org/1999/xhtml"),il(f,d,t,o,n,r,s,l,s?s[0]:o.__k&&An(o,0),a,p),s&&s.some(En)),a&&k!="textarea"||(g="value",k=="progress"&&x==null?e.removeAttribute(g):x==null||x===e[g]&&(k!="progress"||x)||pr(e,g,x,S[g],r),g="checked",T!=null&&T!=e[g]&&pr(e,g,T,S[g],r))}else S===P||a&&e.data==P||(e.data=P);return e}function Rs(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(r){pe.__e(r,o)}}function Ms(e,t,o){var n,r,s,l;if(pe.unmount&&pe.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||Rs(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(a){pe.__e(a,t)}n.__P=n.__n=null}if(n=e.__k)for(l=0;l<n.length;l++)n[l]&&Ms(n[l],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(r=hr(n,s=[]))&&(n==e.__e&&s.some(En),En(r),En(n)),En(e.__e)),e.__e=e.__c=e.__=null}function Su(e,t,o){return this.constructor(e,o)}function ul(e,t){var o,n,r,s;pe.__&&pe.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=mr(_e,{children:[e]}),r=[],s=[],Cs(t,t.__k,n||_r,_r,t.namespaceURI,n?null:t.firstChild?rl.call(t.childNodes):null,r,n?n.__e:t.firstChild,o,s),cl(r,t.__k,s),t.__k.props.children=null}function wr(e){function t(o){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(s){this.props.value!=s.value&&n.forEach(function(l){l.__g|=4,Ss(l)})},this.sub=function(s){n.add(s);var l=s.componentWillUnmount;s.componentWillUnmount=function(){n.delete(s),l&&l.call(s)}}),o.children}return t.__c="__cC"+nl++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}pe={__e:function(e,t,o,n){for(var r,s,l;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((l=(s=r.constructor)&&s.getDerivedStateFromError)&&r.setState(s.getDerivedStateFromError(e)),r.componentDidCatch&&(r.componentDidCatch(e,n||{}),l=1),l&&8&r.__g)return void(r.__g|=2)}catch(a){e=a}}throw gr=0,e}},Xi=0,bu=function(e){return e!=null&&e.constructor===zo},dr.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Ln({},this.state)),typeof e=="function"&&(e=e(Ln({},o),this.props)),e&&(Ln(o,e),this.__v&&(t&&this.__k.push(t),Ss(this)))},dr.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ss(this))},dr.prototype.render=_e,dn=[],gr=0,el=function(e,t){return e.__v.__b-t.__v.__b},fr=Symbol(),tl=/(PointerCapture)$|Capture$/i,Ts=0,ks={},nl=0;var pl='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var wl,ct,fl,Ps=Object.is,Io=0,vl=[],vr=[],je=pe,ml=je.__r,dl=je.diffed,hl=je.__c,gl=je.unmount;function Vo(e){var t=wl++;je.__h&&je.__h(ct,t,Io||e),Io=0;var o=ct.__H||(ct.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function be(e){return Io=1,Cu(kl,e)}function Cu(e,t,o){var n,r=Vo(2);return r.t=e,r.__c||(r.__=[o?o(t):kl(void 0,t),function(s){var l=(r.__N||r.__)[0],a=r.t(l,s);Ps(l,a)||(r.__N=[a,r.__[1]],r.__c.setState({}))}],r.__c=ct,ct.__f||(ct.__f=!0,ct.shouldComponentUpdate=(n=ct.shouldComponentUpdate,function(s,l,a){var p=this.__H;if(!p)return!0;var f=!1,g=this.props!=s;if(p.__.some(function(b){b.__N&&(f=!0,Ps(b.__[0],b.__N[0])||(g=!0))}),n){var h=n.call(this,s,l,a);return f?h||g:h}return!f||g}))),r.__}function uo(e,t){var o=Vo(3);!je.__s&&Ls(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,ct.__H.__h.push(o))}function hn(e,t){var o=Vo(4);!je.__s&&Ls(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,ct.__h.push(o))}function po(e){return Io=5,fo(function(){return{current:e}},[])}function fo(e,t){var o=Vo(7);return Ls(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function xl(e,t){return Io=8,fo(function(){return e},t)}function Ye(e){var t=ct.context[e.__c],o=Vo(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(ct)),t.props.value):e.__}function yl(e){for(var t,o=[],n=function(){try{Fo(t)}catch(r){e?je.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},o.push(t))}};t=vr.shift();)n();vr=o}function Ru(){var e;do for(yl(1);e=vl.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Fo),t.__h.some(Es),t.__h=[]}catch(o){t.__h=[],je.__e(o,e.__v)}}while(vr.length)}je.__k=yl,je.__r=function(e){ml&&ml(e);var t=e.__c,o=t.__H;o&&(ct==t?t.__h=[]:(o.__h.some(Fo),o.__h.some(Es)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),ct=t,wl=0},je.diffed=function(e){dl&&dl(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&bl(vl.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),ct=null},je.__c=function(e,t){t.some(function(o){try{o.__h.some(Fo),o.__h=o.__h.filter(function(n){return!n.__||Es(n)})}catch(n){o.__h=[function(){throw n}]}}),hl&&hl(e,t)},je.unmount=function(e){gl&&gl(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(r){try{if(r.__P&&r.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}r.__P=o,bl(vr.push(r))}else Fo(r)}catch(s){t=s}}),n.__H=void 0,t&&je.__e(t,n.__v))};var _l=typeof requestAnimationFrame=="function";function Mu(e){var t=function(){clearTimeout(o),_l&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=_l&&requestAnimationFrame(t)}function bl(e){e!=1&&fl==je.requestAnimationFrame||((fl=je.requestAnimationFrame)||Mu)(Ru)}function Fo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Es(e){e.__c=e.__()}function Ls(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!Ps(o,e[n])})}function kl(e,t){return typeof t=="function"?t(e):t}var mo=["train","eval","predict"];var xt=window.frameElement?window.parent:window,As="steptime-reload";window.frameElement&&Object.assign(window.frameElement,{reload:()=>window.dispatchEvent(new Event(As))});function Sl(e){return window.addEventListener(As,e),()=>window.removeEventListener(As,e)}function Tl(){return!document.hidden&&(window.frameElement?.getBoundingClientRect().height??1)>0}function Cl(){let[e]=be(()=>matchMedia("(prefers-color-scheme: dark)")),t=()=>xt===window?e.matches:xt.document.body.classList.contains("dark-mode"),[o,n]=be(t);return uo(()=>{let r=()=>n(t()),s=new MutationObserver(r);return s.observe(xt.document.body,{attributeFilter:["class"]}),e.addEventListener("change",r),()=>{s.disconnect(),e.removeEventListener("change",r)}},[]),document.documentElement.classList.toggle("dark",o),o}var Pu=Symbol.for("pv"),Eu=0;function c(e,t,o,n,r,s){t||(t={});var l,a,p=t;if("ref"in p&&typeof e!="function")for(a in p={},t)a=="ref"?l=t[a]:p[a]=t[a];var f={type:e,props:p,key:o,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Pu,__v:--Eu,__i:-1,__u:0};return(r||s)&&(f.__source=r,f.__self=s),pe.vnode&&pe.vnode(f),f}var Rl=300;function Ml(){let[e,t]=be();if(uo(()=>{let l,a=()=>{clearTimeout(l),t(void 0)},p=({target:h,type:b})=>{a();let d=h instanceof Element?h.closest("[data-hint]"):null,v=d?.getAttribute("data-hint");!d||!v||b==="focusin"&&!d.matches(":focus-visible, :has(:focus-visible)")||(l=setTimeout(()=>t({text:v,box:d.getBoundingClientRect()}),b==="focusin"?50:350))},g=Object.entries({mouseover:p,focusin:p,focusout:a,wheel:a,mousedown:a,keydown:h=>h.key==="Escape"&&a()});for(let[h,b]of g)document.addEventListener(h,b,{passive:!0});return()=>{for(let[h,b]of g)document.removeEventListener(h,b)}},[]),!e)return null;let{box:o,text:n}=e,r=Math.max(8,Math.min(o.left,innerWidth-Rl-8)),s=o.bottom+120<innerHeight?{top:`${o.bottom+6}px`}:{bottom:`${innerHeight-o.top+6}px`};return c("div",{class:"hint",role:"tooltip",style:{left:`${r}px`,maxWidth:`${Rl}px`,...s},children:n})}function Xe({hint:e,children:t}){return c("button",{type:"button",class:"term","data-hint":e,"aria-description":e,children:t})}function et({children:e}){return c("p",{class:"notice",role:"status",children:e})}var xr=new Map([["data",{colour:"#e69f00",meaning:"Waiting for the next batch. Loading that a prefetch hides is not in it."}],["transfer",{colour:"#e6d93a",meaning:"Copying the batch to the device."}],["forward",{colour:"#56b4e9",meaning:"The forward pass, with the loss."}],["backward",{colour:"#0072b2",meaning:"Computing the gradients."}],["optimizer",{colour:"#009e73",meaning:"Updating the weights."}],["communication",{colour:"#cc79a7",meaning:"Exchange between ranks that compute does not hide."}],["compute",{colour:"#6f63c4",meaning:"Forward, backward and optimizer, where they cannot be told apart."}]]),Lu=new Map([["callbacks","The trainer's callbacks, on the training thread."],["checkpoint","Saving the model."],["logging","Logging metrics."],["profiler","Starting and stopping a profiler."],["validation","Evaluating the model, outside any eval step."],["compile","Tracing and compiling the model, in some cases with its first run."]]),Ds={colour:"#b4b9bf",meaning:"The rest of the step: time in no phase."},Pl=["#b84a00","#882255","#8fae4a","#7fd1c3","#aa4499","#ee99aa","#7a5c2e","#3d5a80"],Wo=class{constructor(t){let o=new Set(t);this.custom=[...o].filter(n=>!xr.has(n)&&n!=="other").sort(),this.names=[...xr.keys(),...this.custom,"other"].filter(n=>o.has(n))}colour(t){return t==="other"?Ds.colour:xr.get(t)?.colour??Pl[this.custom.indexOf(t)%Pl.length]??Ds.colour}ink(t){let o=n=>(Number.parseInt(this.colour(t).slice(n,n+2),16)/255)**2.2;return .2126*o(1)+.7152*o(3)+.0722*o(5)>.18?"#000":"#fff"}},Ze=wr(new Wo([]));function yr(e){return e==="other"?Ds.meaning:xr.get(e)?.meaning??Lu.get(e)??"A phase named by the training code."}var $s=["runs","step","compare","ranks","ops"],Ns=["name","step time","throughput","gain"],Au={view:$s,mode:mo,clock:["device","host"],scale:["milliseconds","shares"],sort:Ns,axis:["steps","wall time"]},Du=["first","last","step","rank","warmup"],Ou=["run","filter","hidden","baseline","candidate","metric","phase"],Os="p.steptime.",gn={first:void 0,last:void 0},ho={...gn,step:void 0,rank:void 0,metric:void 0};function El(){let e=new URLSearchParams(xt.location.hash.slice(1)),t={},o=n=>e.get(Os+n)??void 0;for(let[n,r]of Object.entries(Au))t[n]=r.find(s=>s===o(n));for(let n of Du)t[n]=/^\d{1,15}$/.test(o(n)??"")?Number(o(n)):void 0;for(let n of Ou)t[n]=o(n);return t}function $u(e,t){let o=xt.location.hash.slice(1).split("&"),n=Object.entries(e).filter(([,l])=>l!==void 0&&l!==""),r=[...o.filter(l=>l&&!l.startsWith(Os)),...n.map(([l,a])=>`${Os}${l}=${encodeURIComponent(a)}`)],s=new URL(xt.location.href);s.hash=r.join("&");try{xt.history[t?"pushState":"replaceState"](xt.history.state,"",s)}catch{}}function Ll(){let[e,t]=be(El);uo(()=>{let n=()=>(xt===window||xt.location.hash.startsWith("#steptime"))&&t(El());return xt.addEventListener("hashchange",n),()=>xt.removeEventListener("hashchange",n)},[]);let o=xl(n=>{t(r=>{let s={...r,...n};return $u(s,(s.view??"runs")!==(r.view??"runs")),s})},[]);return[e,o]}var Hs=wr({place:{mode:"train"},go:()=>{},about:{},dark:!1});function re(){return Ye(Hs)}var Al=document.getElementById("steptime-replies")?.textContent,zs=Al?JSON.parse(Al):void 0,Ee=zs!==void 0;function Uo(e,t){let o=Object.entries(t).filter(([,n])=>n!==void 0);return`./${e}?${new URLSearchParams(o.map(([n,r])=>[n,String(r)]))}`}async function Dl(e,t){if(zs){let r=new URLSearchParams(e.slice(e.indexOf("?"))),s=zs.find(([l,a])=>e.startsWith(`./${l}?`)&&Object.entries(a).every(([p,f])=>r.get(p)===f));if(!s)throw new Error("this report does not hold that. Open the logs in TensorBoard to see it.");return JSON.stringify(s[2])}let o=await fetch(e,{signal:t}),n=await o.text();if(!o.ok)throw new Error(n.slice(0,200)||o.statusText);return n}var Nu=3e3;function ot(e,t){let[o,n]=be({}),r=t&&Uo(e,t);return hn(()=>{if(!r)return;let s=new AbortController,l=!1,a,p=async()=>{if(!l){l=!0;try{let h=await Dl(r,s.signal);!s.signal.aborted&&h!==a&&n({data:JSON.parse(h),asked:t}),a=h}catch(h){let b=h instanceof Error?h.message:String(h),d=v=>v.asked&&Uo(e,v.asked)===r;s.signal.aborted||n(v=>d(v)?{...v,error:b}:{error:b}),a=void 0}l=!1}};p();let f=setInterval(()=>!Ee&&Tl()&&p(),Nu),g=Sl(p);return()=>{s.abort(),clearInterval(f),g()}},[r]),o}var Ft="not measured",Ol=[];function U(e,t=0){return Ol[t]??=new Intl.NumberFormat("en-US",{minimumFractionDigits:t,maximumFractionDigits:t}),Ol[t].format(e)}function Lt(e){return U(e*1e3,e<.001?3:2)}function se(e){return e<1?`${Lt(e)} ms`:e<120?`${U(e,2)} s`:e<7200?`${U(e/60,1)} min`:`${U(e/3600,1)} h`}function Dn(e,t=1){return`${U(e*100,t)}%`}function dt(e,t){return`${U(e)} ${t}${e===1?"":"s"}`}function go(e){return U(e,e>=100?0:2)}function kr(e){return`${e<0?"\u2212":"+"}${Lt(Math.abs(e))}`}function Fs(e){return e<1e9?`${U(e/1e6)} MB`:`${U(e/1e9,2)} GB`}function On(e){let t=o=>Number(o.toPrecision(4));return e&&e<.001?`${t(e*1e6)} \xB5s`:e<1?`${t(e*1e3)} ms`:`${t(e)} s`}function Sr(e){let t=e<1.2?2:1;return`${U(Math.ceil(e*10**t-1e-6)/10**t,t)}\xD7`}function Tr(e){return typeof e=="string"?e||'""':JSON.stringify(e)}function nn(e,t){let o={traced:"taken from a trace",estimated:"partly estimated from samples"},n=`${e.map(r=>o[r]??r).join(" and ")}, on the ${t} clock.`;return n.charAt(0).toUpperCase()+n.slice(1)}function ht({name:e,plain:t}){let o=Ye(Ze);return e==="total"?c("span",{children:"total"}):c("span",{class:"phase-name",children:[c("i",{style:{background:o.colour(e)}}),t?e:c(Xe,{hint:yr(e),children:e})]})}function Bo({parts:e,scale:t,basis:o,thin:n}){let r=Ye(Ze),s=Is(e);return c("span",{class:n?"bar thin":"bar",style:{width:`${t?s/t*100:100}%`},children:e.map(([l,a])=>a?c("span",{class:"segment","data-hint":`${l}: ${Lt(a)} ms, ${Dn(a/s)} of the step. ${yr(l)} ${o}`,style:{width:`${a/s*100}%`,background:r.colour(l),color:r.ink(l)},children:[!n&&c("span",{class:"segment-ms",children:[Lt(a)," ms"]}),!n&&c("span",{class:"segment-share",children:Dn(a/s,0)})]},l):null)})}function Is(e){return e.reduce((t,[,o])=>t+(o??0),0)}function _n({names:e}){let t=new Set(e);return Ye(Ze).names.filter(n=>t.has(n)).map(n=>c(ht,{name:n},n))}function Cr({bars:e,basis:t}){let o=Math.max(...e.map(([,n])=>Is(n)));return c("div",{class:"pair",children:e.map(([n,r])=>[c("span",{children:n},"label"),c(Bo,{parts:r,scale:o,basis:t},"bar"),c("b",{children:[Lt(Is(r))," ms"]},"total")])})}function Rr({name:e,change:t,scale:o}){let n=o?Math.abs(t)/o*50:0,r=Ye(Ze).colour(e);return c("span",{class:"change",children:c("i",{style:{width:`${n}%`,left:`${t<0?50-n:50}%`,background:r}})})}function Hu(e){if(typeof e!="string")return e==null?"":String(Number(e.toPrecision(15)));let t=/^(\s*[=+\-@]|[\t\r])/.test(e)?`'${e}`:e;return/[,";\t\r\n]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function $l(e,t){let o=`\uFEFF${t.map(r=>r.map(Hu).join(",")).join(`
`)}
`,n=document.createElement("a");n.href=URL.createObjectURL(new Blob([o],{type:"text/csv"})),n.download=`${e.toLowerCase().replace(/\W+/g,"-")}.csv`,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function fe({title:e,about:t,actions:o,csv:n,wide:r,children:s}){return c("section",{class:r?"card wide":"card","aria-label":e,tabIndex:-1,children:[c("header",{children:[c("h2",{children:e}),c("span",{class:"quiet",children:t}),o,n&&c("button",{type:"button",class:"link","aria-label":`Download ${e} as CSV`,onClick:()=>$l(e,n()),children:"CSV"})]}),s]})}function Nl(e){let t=[...document.querySelectorAll(".card")].find(o=>o.ariaLabel===e);t?.scrollIntoView({block:"center"}),t?.focus({preventScroll:!0}),t?.animate([{boxShadow:"0 0 0 3px #f57c00"},{boxShadow:"none"}],1500)}function on({label:e,options:t,value:o,onChange:n}){return c("label",{class:"select",children:[c("span",{class:"quiet",children:e}),c("select",{"aria-label":e,value:o,onChange:r=>n(r.currentTarget.value),children:t.map(r=>c("option",{value:r,children:r},r))})]})}function Mr(e,t=1,o=""){return(n,r,s)=>{let l=(a,p)=>(f=>f==null?null:p(f))(s(a));return{title:n,hint:r,unit:o,value:a=>l(a,p=>p*t),show:a=>l(a,e)??"\u2013"}}}var De=Mr(Lt,1e3),It=Mr(se,1," (s)"),rn=Mr(e=>U(e,Number.isInteger(e)?0:1)),Pr=Mr(Dn);function Te(e,t,o,n){return{title:e,hint:n,value:t,show:o??t,look:"text"}}var zu=100;function Fe({columns:e,rows:t,footer:o,basis:n="",sortable:r,look:s="",children:l,...a}){let[p,f]=be(),[g,h]=be(zu),b=e.find(P=>P.title===p?.title)?.value,d=b?[...t].sort((P,k)=>Fu(b(P),b(k))*(p?.down?-1:1)):t,v=e.filter(P=>P.value),x=()=>[v.map(P=>P.title+(P.unit??"")),...[...d,...o?[o]:[]].map(P=>v.map(k=>k.value?.(P)))],T=P=>P.hint&&`${P.hint} ${P.look==="text"?"":n}`.trim(),E=(P,k)=>c("tr",{children:e.map((R,L)=>L?c("td",{class:R.look,"data-hint":R.look?void 0:T(R),children:R.show(P)},R.title):c("th",{scope:"row",class:"text",children:R.show(P)},R.title))},k),S=P=>{let{title:k,look:R}=P,L=T(P);if(!r||!P.value)return L?c(Xe,{hint:L,children:k}):k;let Y=k===p?.title;return c("button",{type:"button","data-hint":L,onClick:()=>f({title:k,down:Y?!p.down:!R}),children:[k,Y&&(p.down?" \u25BC":" \u25B2")]})};return c(fe,{...a,csv:x,children:[c("div",{class:`scrolls ${s}`,tabIndex:0,children:[c("table",{children:[c("thead",{children:c("tr",{children:e.map(P=>c("th",{scope:"col",class:P.look??"figure","aria-sort":P.title===p?.title?p.down?"descending":"ascending":void 0,children:S(P)},P.title))})}),c("tbody",{children:d.slice(0,g).map(E)}),o&&c("tfoot",{children:E(o,0)})]}),t.length>g&&c("button",{type:"button",class:"link more",onClick:()=>h(Number.POSITIVE_INFINITY),children:["Show all ",U(t.length)]})]}),l]})}function Fu(e,t){return typeof e=="string"&&typeof t=="string"?e.localeCompare(t):Number(e??-1)-Number(t??-1)}function Hl({runs:e,open:t}){let{place:o,go:n,about:r}=re(),s=e.filter(x=>x.summary).map(x=>x.name),l=s.map(x=>x.slice(0,x.lastIndexOf("/")+1)),a=new Set(l.filter((x,T)=>x&&l.indexOf(x)!==T&&!Ee)),p=[...s,...a],f=x=>p.find(T=>T===x),g=f(o.baseline)??f(t.name)??s[0],h=f(o.candidate)??s[s.indexOf(g??"")+1]??s.find(x=>x!==g),b=g&&h?{...r,run:void 0,rank:void 0,baseline:g,candidate:h}:void 0,{data:d,error:v}=ot("compare",b);return!g||!h?c(fe,{title:"Compare",about:`It takes two runs with ${o.mode} steps: one before a change, and one after.`}):c("div",{class:"cards",children:[c("div",{class:"sides wide",children:[c(on,{label:"Baseline",options:p,value:g,onChange:x=>n({baseline:x,candidate:h})}),c("button",{type:"button",class:"link",onClick:()=>n({baseline:h,candidate:g}),children:"\u21C4 Swap"}),c(on,{label:"Candidate",options:p,value:h,onChange:x=>n({baseline:g,candidate:x})}),a.size>0&&c("span",{class:"quiet",children:"A folder stands for the repeats in it."})]}),v&&c(et,{children:["Cannot compare these: ",v]}),d&&c(Iu,{result:d}),d&&c(Wu,{result:d}),d&&c(Bu,{result:d}),d&&c(Gu,{result:d})]})}function Er({baseline:e,candidate:t}){return e.clock===t.clock?`On the ${e.clock} clock, without warm-up.`:`The baseline is on the ${e.clock} clock and the candidate on the ${t.clock} clock, without warm-up.`}function Iu({result:e}){let{verdict:t,ratio:o,interval:n,per_sample:r}=e,s=Ye(Ze).names,l=[...e.phases].sort((f,g)=>s.indexOf(f.name)-s.indexOf(g.name)),a=f=>l.map(g=>[g.name,g[f]]),p=f=>U(f,3);return c(fe,{title:"Verdict",about:c(_n,{names:l.map(f=>f.name)}),wide:!0,children:[c("div",{class:"verdict",children:[c("div",{children:[c("b",{class:t,children:t}),o!==null&&n&&c(Xe,{hint:`The candidate's mean step over the baseline's, with its 95% interval. ${Er(e)}`,children:[p(o),"\xD7 the time (",p(n[0])," to ",p(n[1]),")"]}),c("p",{children:e.reason}),r&&c("p",{children:["The batch sizes differ. By samples per second it is ",c("b",{children:r.verdict}),":"," ",p(1/r.ratio),"\xD7 (",p(1/r.interval[1])," to ",p(1/r.interval[0]),")."]}),c("p",{class:"quiet",children:e.basis})]}),o!==null&&n&&c(Vu,{ratio:o,interval:n,margin:e.margin})]}),c(Cr,{bars:[["baseline",a("baseline")],["candidate",a("candidate")]],basis:Er(e)})]})}function Vu({ratio:e,interval:t,margin:o}){let n=Math.max(...[...t,(1+o)**2].map(s=>Math.abs(Math.log(s))))*1.15,r=s=>170+Math.log(s)/n*160;return c("svg",{viewBox:"0 0 340 64",width:"340",height:"64",role:"img","aria-label":"The ratio and its interval, against the margin",children:[c("rect",{class:"margin",x:r(1/(1+o)),width:r(1+o)-r(1/(1+o)),y:"4",height:"36"}),c("path",{class:"rule",d:"M10 22H330M170 4V40"}),c("path",{class:"whisker",d:`M${r(t[0])} 14v16m0 -8H${r(t[1])}m0 -8v16`}),c("circle",{cx:r(e),cy:"22",r:"4"}),c("text",{x:"10",y:"56",children:"\u2190 faster"}),c("text",{x:"170",y:"56","text-anchor":"middle",children:["same, \xB1",U(o*100),"%"]}),c("text",{x:"330",y:"56","text-anchor":"end",children:"slower \u2192"})]})}function Wu({result:e}){let t=Math.max(0,...e.phases.map(r=>Math.abs(r.change??0))),o=De("Change (ms)","The candidate less the baseline. The changes add up to the step's.",r=>r.change),n=[Te("Phase",r=>r.name,r=>c(ht,{name:r.name})),De("Baseline (ms)","Its time in a mean step of the baseline.",r=>r.baseline),De("Candidate (ms)","Its time in a mean step of the candidate.",r=>r.candidate),{...o,show:r=>r.change===null?Ft:kr(r.change)},{title:"Less or more",look:"picture",show:r=>c(Rr,{name:r.name,change:r.change??0,scale:t})}];return c(Fe,{title:"Change in each phase",about:"the largest first",columns:n,rows:e.phases,basis:Er(e),wide:!0})}var Uu=[["runs","Runs",U,"With three or more a side, the interval covers the noise from run to run."],["steps","Steady steps",U,"Those of all runs, without warm-up."],["mean","Mean step",se,"It decides when training ends, so the verdict goes by it."],["median","Median step",se,"Half of the steps took less."],["p95","p95",se,"95% of the steps took less."],["samples_per_second","Samples a second",go,"The mean batch over the mean step."],["epoch_seconds","An epoch",se,"The median of the whole epochs, with validation and checkpoints."]];function Bu({result:e}){let t=(r,s)=>({title:r,value:([l])=>s[l],show:([l,,a])=>s[l]===null?Ft:a(Number(s[l]))}),o=Te("Figure",r=>r[1],([,r,,s])=>c(Xe,{hint:`${s} ${Er(e)}`,children:r})),n=Uu.filter(([r])=>e.baseline[r]!==null||e.candidate[r]!==null);return c(Fe,{title:"The two sides",columns:[o,t("Baseline",e.baseline),t("Candidate",e.candidate)],rows:n})}function Gu({result:{settings:e}}){if(!e.length)return c(fe,{title:"Settings that differ",about:"none of those recorded"});let t=n=>n===null?"not set":Tr(n),o=[Te("Setting",n=>n.key),Te("Baseline",n=>t(n.baseline)),Te("Candidate",n=>t(n.candidate))];return c(Fe,{title:"Settings that differ",columns:o,rows:e})}function zl({list:e,failure:t}){let o=JSON.stringify(`${e.logdir.replace(/[\\/]+$/,"")||"logs"}/run1`);return c("main",{class:"empty",children:[t,c("h1",{class:"title",children:"No step times yet"}),e.problems.map(n=>c(et,{children:n},n)),c("p",{children:["No run in ",c("code",{children:e.logdir})," has any. Add these lines to your training loop, and its steps appear here while it runs."]}),c("pre",{children:`from tb_steptime import StepTimeWriter

with StepTimeWriter(${o}) as writer:
    for x, y in writer.steps(loader):
        with writer.phase("forward"):
            loss = criterion(model(x), y)
        with writer.phase("backward"):
            loss.backward()
        with writer.phase("optimizer"):
            optimizer.step()
            optimizer.zero_grad()`}),c("p",{children:"Or record a PyTorch, Lightning, Transformers or Keras script as it is:"}),c("pre",{children:"steptime run --logdir DIR train.py"}),c("p",{children:"With Keras, on any backend:"}),c("pre",{children:`from tb_steptime.keras import StepTimeCallback

model.fit(x, y, callbacks=[StepTimeCallback(log_dir=${o})])`})]})}function Jt({label:e,hint:t,options:o,enabled:n=o,value:r,onChange:s}){return c("fieldset",{class:"choice","data-hint":t,children:[c("legend",{children:e}),o.map(l=>c("button",{type:"button","aria-pressed":l===r,disabled:!n.includes(l),onClick:()=>s(l),children:l},l))]})}function Lr({step:e}){let{place:t,go:o,about:n}=re(),{data:r,error:s}=ot("ops",{run:n.run,mode:t.mode,step:e}),[l,a]=be("ops"),[p,f]=be("");if(s)return c(et,{children:["Cannot load the ops: ",s]});if(r===void 0)return null;if(r===null)return e===void 0?c(Ku,{}):null;let g=t.phase&&r.phases.includes(t.phase)?t.phase:r.rows[0]?.phase??"",h=r.rows.filter(R=>R.phase===g),b=["ops","kernels"].filter(R=>h.some(L=>`${L.kind}s`===R)),d=b.includes(l)?l:b[0]??"ops",v=h.filter(R=>`${R.kind}s`===d),x=R=>R===null?null:R/r.steps,T=v.some(R=>R.device_seconds),E=R=>(T?R.device_seconds:R.self_seconds)??0,S=Math.max(...v.map(E))||1,P=R=>c("span",{"data-hint":R.slice(0,600),children:R}),k=[Te("Name",R=>R.name,R=>P(R.name)),Te("Layer or module",R=>R.module,R=>P(R.module)),rn("Calls a step","How often it ran in a mean step.",R=>x(R.count)),De("Self (ms)","A step's time in it on the host, less the ops that it called.",R=>x(R.self_seconds)),De("Device (ms)","A step's time in the kernel, or in the op's own kernels.",R=>x(R.device_seconds)),{title:T?"On the device":"On the host",look:"picture",show:R=>c("i",{class:"meter",style:{width:`${E(R)/S*100}%`}})}];return c(Fe,{title:"Ops",about:`from ${dt(r.steps,"traced step")}; ops that run side by side each count in full`,actions:c(_e,{children:[c("input",{type:"search","aria-label":"Filter ops",placeholder:"Filter ops",value:p,onInput:R=>f(R.currentTarget.value)}),c(Jt,{label:"Phase",options:r.phases,value:g,onChange:R=>o({phase:R})}),r.rows.some(R=>R.kind==="kernel")&&c(Jt,{label:"Kind",options:["ops","kernels"],enabled:b,value:d,onChange:a})]}),columns:k.filter(({value:R})=>!R||v.some(L=>(R(L)??"")!=="")),rows:v.filter(R=>`${R.name} ${R.module}`.toLowerCase().includes(p.toLowerCase())).sort((R,L)=>E(L)-E(R)),basis:"Taken from a trace.",look:e===void 0?"ops tall":"ops",sortable:!0,wide:!0})}function Ku(){return c(fe,{title:"Ops",children:c("p",{children:["This run has no traced steps in this mode. Trace a few while it runs with ",c("code",{children:"profile_steps=(10, 12)"})," on the writer or the Keras callback, or import a trace with ",c("code",{children:"steptime import TRACE --logdir DIR"}),"."]})})}var qu=/^(.*\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.\d{3}Z_)(.+)$/;function _o({name:e}){let[,t,o]=qu.exec(e)??[];return t?c("span",{children:[c("span",{class:"stamp",children:t}),c("b",{class:"stamped",children:o})]}):c("span",{children:e})}function Vs(e){return new Set(e.hidden?.split("\0"))}function Fl(e,t){if(e.toLowerCase().includes(t.toLowerCase()))return!0;try{return new RegExp(t,"i").test(e)}catch{return!1}}function Il({runs:e}){let{place:t,go:o}=re(),n=Vs(t),r=(a,p)=>{let f=p?[...n].filter(g=>!a.includes(g)):new Set([...n,...a]);o({hidden:[...f].join("\0")||void 0})},s=e.map(a=>a.name),l=s.filter(a=>!n.has(a)).length;return c("fieldset",{class:"picker",children:[c("legend",{children:"Runs"}),c("input",{type:"search",placeholder:"Filter runs (regex)","aria-label":"Filter runs",value:t.filter??"",onInput:a=>o({filter:a.currentTarget.value})}),c("label",{class:"all",children:[c("input",{type:"checkbox",checked:l>0&&l===s.length,indeterminate:l>0&&l<s.length,onChange:()=>r(s,l<s.length)}),"All runs"]}),s.map(a=>c("label",{children:[c("input",{type:"checkbox",checked:!n.has(a),onChange:()=>r([a],n.has(a))}),c(_o,{name:a})]},a))]})}var Vl={name:()=>0,"step time":e=>e.summary?.mean,throughput:e=>e.summary?.samples_per_second,gain:e=>e.top&&(e.top.gain??1)};function Wl({runs:e,open:t}){let{place:o,go:n}=re(),{scale:r="milliseconds",sort:s="name"}=o,l=[...e].sort((b,d)=>(Vl[s](d)??-1)-(Vl[s](b)??-1)),a=r==="shares"?void 0:Math.max(0,...e.map(b=>b.summary?.mean??0)),p=new Set(e.flatMap(b=>b.summary?.phases.map(([d])=>d)??[])),f=Ye(Ze).names.filter(b=>p.has(b)),g=()=>[["run","steps","clock","total",...f,"samples_per_second","finding","gain"],...l.map(({name:b,summary:d,top:v})=>[b,d?.steps,d?.clock,d?.mean,...f.map(x=>d?.phases.find(([T])=>T===x)?.[1]),d?.samples_per_second,v?.title,v?.gain])],h=b=>{let d=b.currentTarget,v={ArrowDown:d.nextElementSibling,ArrowUp:d.previousElementSibling}[b.key];v instanceof HTMLElement&&(b.preventDefault(),v.focus())};return c(fe,{title:"Mean step",about:c(_n,{names:f}),csv:g,actions:c(_e,{children:[e.length>1&&c(on,{label:"Sort",options:Ns,value:s,onChange:b=>n({sort:b})}),c(Jt,{label:"Scale",options:["milliseconds","shares"],value:r,onChange:b=>n({scale:b})})]}),children:c("div",{class:"runs",children:[l.map(b=>c("button",{type:"button",class:"run","aria-pressed":b.name===t,tabIndex:b.name===t?0:-1,onKeyDown:h,onClick:()=>b.name!==t&&n({...ho,run:b.name}),children:c(ju,{run:b,scale:a})},b.name)),!e.length&&c("p",{class:"quiet",children:"No run is selected."})]})})}function ju({run:{name:e,summary:t,notes:o,top:n,status:r,rank_count:s},scale:l}){let{place:a}=re(),p=t?nn(t.sources,t.clock):"",f=t&&[dt(t.steps,"step"),...s>1?[dt(s,"rank")]:[],...t.sources.filter(g=>g!=="measured")];return c(_e,{children:[c("span",{class:"run-name",children:[c(_o,{name:e}),c("small",{children:[f?.join(", "),o>0&&c("span",{class:"badge",children:dt(o,"note")})]})]}),t?c(_e,{children:[c(Bo,{parts:t.phases,scale:l,basis:p}),c("span",{class:"run-total","data-hint":`The mean step without warm-up, and the samples over that time. ${p}`,children:[c("b",{children:[Lt(t.mean)," ms"]}),t.samples_per_second!==null&&c("small",{children:[go(t.samples_per_second)," samples/s"]})]}),c("span",{class:`run-finding ${r}`,children:[n?.title??(r==="healthy"?"\u2713 Healthy":"Too few steps to judge"),n?.gain&&c("small",{children:["at most ",Sr(n.gain)," faster"]})]})]}):c("span",{class:"quiet",children:["no ",a.mode," steps"]})]})}function $n({text:e}){return e.split("`").map((t,o)=>o%2?c("code",{children:t},`${o}`):t)}function Ar({diagnosis:{status:e,message:t,findings:o}}){let n=re(),r=()=>[["kind","title","gain","evidence","advice"],...o.map(s=>[s.kind,s.title,s.gain,s.evidence,s.advice])];return o.length?c(fe,{title:"Findings",about:o.length>1&&"the largest gain first",csv:r,wide:!0,children:o.map(s=>{let[l,a]=Zu(s,n);return c("article",{class:"finding",children:[c(Yu,{finding:s}),c("div",{children:[c("h3",{children:s.title}),c("p",{children:[c($n,{text:s.evidence})," ",n.place.view!=="ranks"&&c("button",{type:"button",class:"link",onClick:a,children:[l," \u2192"]})]}),c("p",{children:[c("b",{children:"Next: "}),c($n,{text:s.advice})]})]})]},s.title+s.evidence)})}):c(fe,{title:"Findings",about:c("span",{class:e,children:`${e==="healthy"?"\u2713 ":""}${t}`}),wide:!0})}function Yu({finding:{gain:e,gain_of:t}}){return c("div",{class:"gain",children:c(Xe,{hint:e?`How much faster the ${t==="run"?"whole run":"mean step"} would be if this cost nothing. A real fix gains less.`:"What this costs cannot be worked out from the step times.",children:[c("small",{children:e?"at most":"gain"}),c("b",{children:e?Sr(e):"?"}),c("small",{children:e?"faster":"not known"})]})})}function Zu({kind:e,step:t,gain_of:o},{go:n}){let r=s=>()=>{n(gn),Nl(s)};return e==="straggler"||e==="imbalance"?["See the ranks",()=>n({view:"ranks"})]:e==="slowdown"?["See the chart",r("Phases over steps")]:t!==null?[`Open step ${U(t)}`,()=>n({view:"step",step:t})]:e==="memory_growth"?["See the memory",r("Memory")]:e==="threads"?["See the setting",r("Setting")]:o==="run"?["See the wall time",r("Wall time")]:["See the phases",r("Phases")]}function bo(e,t){let o=po(null),[n,r]=be(0);return hn(()=>{let s=new ResizeObserver(()=>r(o.current?.clientWidth??0));return o.current&&s.observe(o.current),()=>s.disconnect()},[]),hn(()=>{let s=o.current?.getContext("2d");!s||!n||(Object.assign(s.canvas,{width:n*devicePixelRatio,height:e*devicePixelRatio}),s.scale(devicePixelRatio,devicePixelRatio),s.font="12px Roboto, system-ui, sans-serif",s.textBaseline="middle",t(s,n))}),{canvas:o,width:n,style:{width:"100%",height:`${e}px`,display:"block"}}}function ut(e){return e?{text:"#bdbdbd",grid:"#ffffff1f",strong:"#eeeeee"}:{text:"#616161",grid:"#0000001a",strong:"#424242"}}function Dr(e,t,o){let n=(t-e)/Math.max(o,1)||1,r=[1,2,5,10].map(l=>l*10**Math.floor(Math.log10(n))).find(l=>l>=n)??n,s=Math.ceil(e/r);return Array.from({length:Math.max(Math.floor(t/r)-s+1,0)},(l,a)=>(s+a)*r)}var[Nn,Ju]=[84,22],Ul="own work",Qu="Own work is the step less the phases in which a rank may wait for the others. A slow rank is a bright row.",Ws=[[68,1,84],[59,82,139],[33,145,140],[94,201,98],[253,231,37]];function Xu(e){let t=Math.min(Math.max(e,0),.9999)*(Ws.length-1),[o=[],n=[]]=Ws.slice(Math.floor(t));return`rgb(${o.map((r,s)=>Math.round(r+((n[s]??0)-r)*(t%1))).join()})`}function Or(e,[t,o]=[0,0]){return t===o?`${e} ${U(t)}`:`${e}s ${U(t)}\u2013${U(o)}`}function Bl({heat:{metric:e,ranks:t,steps:o,cells:n},phases:r,basis:s}){let{place:l,go:a,dark:p}=re(),[f,g]=be(),h=n.flat().filter(C=>C!==null).sort((C,A)=>C-A),[b=0,d=0]=[h[0],h[Math.ceil((h.length-1)*.998)]],v=Math.min(b,d*.7),x=Math.max(3,Math.min(26,Math.floor(400/t.length))),T=t.length*x,{canvas:E,width:S,style:P}=bo(T+Ju,(C,A)=>{let H=G=>Math.round(Nn+G/o.length*(A-Nn));n.forEach((G,W)=>{G.forEach((Ne,ce)=>{C.fillStyle=Ne===null?ut(p).grid:Xu((Ne-v)/(d-v||1)),C.fillRect(H(ce),W*x,H(ce+1)-H(ce),x-+(x>9))})}),C.fillStyle=ut(p).text;for(let G=0;G<t.length;G+=Math.ceil(16/x))C.fillText(`rank ${U(t[G]?.[0]??0)}`,0,Math.max((G+.5)*x,7));let N=Math.ceil(o.length*110/(A-Nn));for(let G=0;G<o.length&&H(G)<A-70;G+=N)C.fillText(`${G?"":"step "}${U(o[G]?.[0]??0)}`,H(G),T+12);C.strokeStyle="#f57c00",C.lineWidth=2,f&&C.strokeRect(H(f.column),f.row*x,H(f.column+1)-H(f.column),x)}),k=(C,A)=>g(t[C]&&o[A]?{row:C,column:A}:void 0),R=()=>{let[C,A]=o[f?.column??-1]??[],[H,N]=t[f?.row??-1]??[];C===void 0||Ee||a(C===A?{view:"step",step:C,rank:H===N?H:void 0}:{first:C,last:A})},L=C=>{let[A,H]={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[C.key]??[];C.key==="Enter"&&R(),!(A===void 0||H===void 0)&&(C.preventDefault(),f?k(f.row+A,f.column+H):k(0,0))},Y=()=>[["seconds",...o.map(C=>Or("step",C))],...n.map((C,A)=>[Or("rank",t[A]),...C])],B=f&&n[f.row]?.[f.column],Z=f?Nn+(f.column+.5)/o.length*(S-Nn):0,j=c(Xe,{hint:`${Qu} ${s}`,children:[se(v)," ",c("i",{class:"ramp",style:{background:`linear-gradient(to right, ${Ws.map(C=>`rgb(${C.join()})`).join()})`}})," ",se(d)]}),O=!Ee&&c(_e,{children:[l.first!==void 0&&c("button",{type:"button",class:"link",onClick:()=>a(gn),children:"Show all steps"}),c(on,{label:"Show",options:[Ul,"total",...r],value:e,onChange:C=>a({metric:C===Ul?void 0:C})})]});return c(fe,{title:"Ranks over steps",about:j,actions:O,csv:Y,wide:!0,children:c("div",{class:"chart",children:[c("canvas",{ref:E,style:P,tabIndex:0,role:"img","aria-label":"Each rank's time over the steps. Arrow keys move, and Enter zooms in.",onPointerMove:({offsetX:C,offsetY:A})=>k(Math.floor(A/x),Math.floor((C-Nn)/(S-Nn)*o.length)),onPointerLeave:()=>g(void 0),onBlur:()=>g(void 0),onClick:R,onKeyDown:L}),f&&c("div",{class:Z>S/2?"tooltip on-left":"tooltip",style:{left:`${Z}px`,top:`${(f.row+1)*x}px`},role:"tooltip","aria-live":"polite",children:[c("b",{children:[Or("Rank",t[f.row]),", ",Or("step",o[f.column])]}),c("div",{children:[c("span",{children:e})," ",B==null?Ft:se(B)]}),c("small",{children:s})]})]})})}var ep={ok:"",missing:"no data",behind:"far behind",died:"did not finish"};function Gl({run:e}){let{place:t,about:o}=re(),n=e.rank_count>1?{...o,rank:void 0}:void 0,r=e.summary?.phases.some(([h])=>h===t.metric)||t.metric==="total"?t.metric:void 0,{data:s,error:l}=ot("ranks",n&&{...n,metric:r,first:t.first,last:t.last}),a=ot("run",n).data;if(!n)return c(fe,{title:"Ranks",about:"This run has one rank. The ranks of a distributed job appear here side by side."});let p=a?.diagnosis.findings.filter(({kind:h})=>h==="straggler"||h==="imbalance")??[],f="No rank holds up the others.",g=nn(e.summary?.sources??["measured"],s?.clock??"host");return c("div",{class:"cards",children:[l&&c(et,{children:["Cannot load the ranks: ",l]}),a?.notes.filter(h=>h.kind.startsWith("rank_")).map(h=>c(et,{children:h.message},h.kind)),a&&a.diagnosis.status!=="inconclusive"&&(a.summary?.ranks??0)>1&&c(Ar,{diagnosis:{status:"healthy",message:f,findings:p}}),s&&c(Bl,{heat:s.heat,phases:s.phases,basis:g}),s&&c(tp,{ranks:s,basis:g})]})}function tp({ranks:{ranks:e,phases:t,count:o},basis:n}){let{go:r}=re(),s=Math.max(0,...e.map(p=>p.means[0]??0)),l=[Te("Rank",p=>p.rank,({rank:p,state:f,means:g})=>c("span",{class:"unbroken",children:[c("button",{type:"button",class:"link","aria-label":`Open rank ${p}`,disabled:Ee||!g.length,onClick:()=>r({view:"runs",rank:p}),children:p}),f!=="ok"&&c("span",{class:"badge",children:ep[f]})]})),...e.some(p=>p.host)?[Te("Host",p=>p.host,p=>c("span",{class:"unbroken",children:p.host}))]:[],{title:"Mean step",look:"picture",show:p=>c(Bo,{parts:t.map((f,g)=>[f,p.means[g+1]]),scale:s,basis:n,thin:!0})},De("Step (ms)","Its mean step. Ranks that wait for each other all have the same.",p=>p.means[0]),...t.map((p,f)=>De(p,`Milliseconds of ${p} in its mean step.`,g=>g.means[f+1])),rn("Last step","The last step that it has written.",p=>p.last_step)],a=[c(_n,{names:t},"legend"),o>e.length&&`the ${U(e.length)} of ${U(o)} with the most work`];return c(Fe,{title:"Each rank",about:a,columns:l,rows:e,basis:n,look:"ranks tall",sortable:!0,wide:!0})}var np=[Te("Phase",e=>e.name,e=>c(ht,{name:e.name})),Pr("Share","Its part of the time of all steps.",e=>e.share),De("Mean (ms)","The mean over the steps in which the phase ran.",e=>e.stats.mean),De("Median (ms)","Half of the steps in which it ran took less.",e=>e.stats.median),De("p95 (ms)","95% of the steps in which it ran took less.",e=>e.stats.p95),De("Max (ms)","The longest that it took in one step.",e=>e.stats.max),rn("Steps","The steps in which the phase ran, without those left out.",e=>e.stats.count)],op={warmup:"as warm-up",profiled:"because a profiler was running",partial:"because the trace holds only a part"};function Go(e){return nn(Object.keys(e.sources),e.clock)}function Kl({summary:e,asked:{first:t,last:o}}){let n=[t===void 0?`all ${e.mode} steps`:`${e.mode} steps ${U(Number(t))} to ${U(Number(o))}`,e.ranks>1&&`each the mean of ${U(e.ranks)} ranks`,`${Object.keys(e.sources).join(" and ")} on the ${e.clock} clock`];return c(Fe,{title:"Phases",about:n.filter(Boolean).join(", "),columns:np,rows:e.phases,footer:{name:"total",share:1,stats:e.total},basis:Go(e),wide:!0,children:rp(e).map(r=>r&&c("p",{class:"quiet",children:r},r))})}function rp(e){let{all_communication:t,per_update:o,retraces:n,averaged:r,missing:s}=e,l=e.phases.find(p=>p.name==="communication")?.per_step??0,a=sp(e);return[o!==null&&`An optimizer update takes ${se(o)}: ${Number(e.steps_per_update?.toPrecision(3))} steps.`,a.length>0&&`${a.join(", ")}: ${Ft}. Any such time is part of \u201Cother\u201D.`,"estimated"in e.sources&&"Forward, backward and optimizer are estimates: each step\u2019s measured compute was split by the shares in a profiler sample. What could not be split remains as compute.",t!==null&&`Communication ran for ${se(t)} a step, of which ${se(l)} was not hidden by compute.`,...Object.entries(e.left_out).map(([p,f])=>`Left out ${op[p]}: ${dt(f.count,"step")}, ${se(f.sum)}.`),s>0&&`No data for ${dt(s,"step number")} in between.`,r>0&&`${U(r)} steps ran several at a time. Each shows the mean of its group.`,n&&`The model was compiled again in ${dt(n.count,"step")}, ${se(n.sum)}.`]}function sp({mode:e,phases:t}){let o=new Set(t.map(r=>r.name)),n=e==="train"?["forward","backward","optimizer"]:["forward"];return["data",...o.has("compute")?[]:n].filter(r=>!o.has(r))}function ql({distribution:{edges:e,counts:t},summary:o}){let n=Ye(Ze),[r=1,s=1]=[e[0],e.at(-1)],l=[...o.phases.map(h=>h.name),"total"].filter(h=>Object.hasOwn(t,h)),a=s/r>150?[1]:s/r>20?[1,3]:[1,2,5],f=Array.from({length:20},(h,b)=>a.map(d=>+`${d}e${b-10}`)).flat().filter(h=>h>=r&&h<=s);return c(fe,{title:"Distributions",about:"how long each phase took, on a log scale",csv:()=>[["from (s)","to (s)",...l],...e.slice(1).map((h,b)=>[b?e[b]:0,h,...l.map(d=>t[d]?.[b])])],children:c("div",{class:"histograms",children:[l.map(h=>{let b=t[h]??[],d=Math.max(...b),v=h==="total"?"var(--quiet)":n.colour(h);return[c(ht,{name:h},"name"),c("span",{class:"histogram",children:b.map((x,T)=>{let E=`${T?`${se(e[T]??0)} to`:"up to"} ${se(e[T+1]??0)}`;return c("span",{"data-hint":x?`${h}: ${dt(x,"step")} took ${E}. ${Go(o)}`:void 0,children:x>0&&c("i",{style:{height:`${x/d*100}%`,background:v}})},e[T])})},"bins")]}),c("span",{}),c("span",{class:"scale",children:(f.length>1?f:[r,s]).map(h=>c("small",{style:{left:`${Math.log(h/r)/Math.log(s/r)*100}%`},children:On(h)},h))})]})})}function $r({figures:e,basis:t=""}){return c("dl",{class:"figures",children:e.map(([o,n,r])=>n?c("div",{children:[c("dt",{children:c(Xe,{hint:`${r} ${t}`,children:o})}),c("dd",{"data-hint":`${r} ${t}`,children:n})]},o):null)})}function jl({loader:{alone:e,wait:t,hidden:o,headroom:n}}){let r=[["Loader alone, mean",se(e.mean),"A batch after the first, drawn with no model. Measured on the host clock."],["p95",se(e.p95),"95% of those batches took less."],["First batch",se(e.first),"It includes starting the loader."],["Batches a second",e.mean>0&&go(1/e.mean),"The most steps a second that this loader can feed."],["The loop waited",se(t),"The mean of the phase data."],["Hidden behind other work",`${se(o)} (${Dn(e.mean?o/e.mean:0,0)})`,"The part of the loader's time that the loop did not wait for."]];return c(fe,{title:"Loader",about:`${U(e.batches)} batches drawn with no model`,wide:!0,children:[c($r,{figures:r}),n!==null&&c("p",{class:"quiet",children:["Headroom ",U(n,2),"\xD7:"," ",n>=1?"the loader is faster than the rest of the step by this factor, so prefetching can hide it.":"the loader is slower than the rest of the step, so prefetching alone cannot hide it."]})]})}var ip={process:{title:"\u2501 process",hint:"Its resident memory, without the loader's workers.",colour:"#56b4e9",dash:[]},device:{title:"\u254D device",hint:"What PyTorch's tensors held at that moment.",colour:"#009e73",dash:[7,3]},device_peak:{title:"\u2509 device peak",hint:"The most that they had held until then.",colour:"#e69f00",dash:[2,3]}},[Us,Ko,lp]=[170,64,22];function Yl({memory:{seconds:e,curves:t,rank:o},several:n}){let{dark:r}=re(),s=Object.entries(ip).flatMap(([d,v])=>t[d]?[{name:d,...v,values:t[d]}]:[]),l=d=>Math.max(1,...d.map(v=>v??0)),[a,p]=[l(s.flatMap(d=>d.values))*1.1,Math.max(...e,.001)],{canvas:f,style:g}=bo(Us,(d,v)=>{let x=E=>Ko+Math.max(E,0)/p*(v-Ko-28),T=E=>6+(1-E/a)*(Us-lp-6);d.textAlign="right";for(let E of Dr(0,a,4))d.fillStyle=ut(r).grid,d.fillRect(Ko,Math.round(T(E)),x(p)-Ko,1),d.fillStyle=ut(r).text,d.fillText(Fs(E),Ko-8,T(E));d.textAlign="center";for(let E of[0,p/2,p])d.fillText(E?se(E):"0",x(E),Us-8);d.lineWidth=2;for(let{values:E,colour:S,dash:P}of s)d.strokeStyle=d.fillStyle=S,d.setLineDash(P),d.beginPath(),E.forEach((k,R)=>{k!==null&&(d.lineTo(x(e[R]??0),T(k)),E.length<20&&d.fillRect(x(e[R]??0)-2,T(k)-2,4,4))}),d.stroke()}),h=()=>[["seconds",...s.map(({name:d})=>`${d} (bytes)`)],...e.map((d,v)=>[d,...s.map(({values:x})=>x[v])])],b=s.map(({name:d,title:v,hint:x,values:T})=>c(Xe,{hint:`${x} Sampled every few seconds.`,children:`${v}, at most ${Fs(l(T))}`},d));return c(fe,{title:"Memory",about:[n&&c("span",{children:["rank ",o]},"rank"),b],csv:h,children:c("canvas",{ref:f,style:g,role:"img","aria-label":"Memory over the run's time"})})}function Zl(e){let t=e.rank_count>1?", for the lowest rank":"";return`Measured on the ${e.has_device_clock?"device clock where there is one":"host clock"}${t}.`}function Jl({run:e}){if(!e.timers.length)return null;let t=[Te("Timer",n=>n.name),rn("Count","The intervals that were stored.",n=>n.stats.count),It("Total","The sum of those intervals.",n=>n.stats.sum),It("Mean","The mean interval.",n=>n.stats.mean),It("Median","Half of the intervals were shorter.",n=>n.stats.median),It("p95","95% of the intervals were shorter.",n=>n.stats.p95),It("Max","The longest interval.",n=>n.stats.max)];return c(Fe,{title:"Timers",about:"may overlap each other and the phases",columns:t,rows:e.timers,basis:"Measured.",sortable:!0,wide:!0})}function Ql({run:e}){let t=e.wall_time.reduce((s,l)=>s+l.seconds,0);if(!t)return null;let o=[Te("Part",s=>s.is_steps?`${s.name} steps`:s.name),It("Time","The steps of a mode, warm-up included, or time outside all steps.",s=>s.seconds),Pr("Share","Its part of the time for which the run had a writer.",s=>s.seconds/t),{title:"Of the run",look:"picture",show:s=>s.name!=="total"&&c("i",{class:"meter",style:{width:`${s.seconds/t*100}%`}})}],n={name:"total",is_steps:!1,seconds:t};return c(Fe,{title:"Wall time",about:"the steps, and the gaps between them",columns:o,rows:e.wall_time,footer:n,basis:Zl(e)})}var ap=[Te("Epoch",e=>e.epoch),rn("Steps","Its training steps.",e=>e.steps),It("Train","The time of its training steps.",e=>e.train),It("Eval","The time of its evaluation steps.",e=>e.eval),It("Rest","Outside those steps: callbacks and checkpoints at the epoch's end.",e=>e.rest),It("Total","The whole epoch.",e=>e.total)];function Xl({run:e}){if(!e.epochs.length)return null;let t=e.epoch_count>e.epochs.length&&`the last ${U(e.epochs.length)} of ${U(e.epoch_count)}`;return c(Fe,{title:"Epochs",about:t,columns:ap,rows:e.epochs,basis:Zl(e),look:"short"})}function ea({run:e}){let t=Object.entries(e.setting).map(([o,n])=>[o,Tr(n)]);return t.length?c(fe,{title:"Setting",csv:()=>[["key","value"],...t],wide:!0,children:c("dl",{children:t.map(([o,n])=>c("div",{children:[c("dt",{children:o}),c("dd",{children:n})]},o))})}):null}function Bs({marks:e}){let t={warmup:"warm-up",retrace:"compiled again"};return e.map(o=>c("span",{class:"badge",children:t[o]??o},o))}function Nr({steps:e,summary:t}){let{go:o}=re(),n=[Te("Step",r=>r.step,({step:r})=>c("button",{type:"button",class:"link","aria-label":`Open step ${U(r)}`,onClick:()=>o({view:"step",step:r}),children:U(r)})),De("Time (ms)","The whole step.",r=>r.total),Te("Slow in",r=>[r.phase,r.where?.replaceAll("`",""),...r.marks].filter(Boolean).join(" "),({phase:r,marks:s,where:l})=>c(_e,{children:[c(ht,{name:r,plain:!0}),l&&c("span",{class:"quiet",children:[" ",c($n,{text:l})]}),c(Bs,{marks:s})]}),"The phase that was furthest above its usual time, and where the training thread was if the step stalled.")];return c(Fe,{title:"Slowest steps",columns:n,rows:e,basis:Go(t),look:"short"})}var qo={warmup:{sign:"\u25A8",title:"warm-up",hint:"Slow steps at the start or after a resume. The figures leave them out."},profiled:{sign:"\u25C6",title:"profiled",hint:"A profiler ran and slowed these steps. The figures leave them out."},retrace:{sign:"\u2731",title:"compiled again",hint:"The model was traced or compiled again in this step."},missing:{sign:"\u2715",title:"no data",hint:"These step numbers have no step: they were dropped, lost or not logged."},epoch:{sign:"\u250A",title:"epoch",hint:"A new epoch begins."},resume:{sign:"\u25B6",title:"resume",hint:"The run was started again here."},validation:{sign:"\u25CF",title:"validation",hint:"Evaluation steps ran here. They are not part of training's time."}};var cp="uplot",up="u-hz",pp="u-vt",fp="u-title",mp="u-wrap",dp="u-under",hp="u-over",gp="u-axis",Fn="u-off",_p="u-select",bp="u-cursor-x",wp="u-cursor-y",vp="u-cursor-pt",xp="u-legend",yp="u-live",kp="u-inline",Sp="u-series",Tp="u-marker",ta="u-label",Cp="u-value",Yo="width",Zo="height";var na="bottom",wo="left",Gs="right",ai="#000",oa=ai+"0",Ks="mousemove",ra="mousedown",qs="mouseup",sa="mouseenter",ia="mouseleave",la="dblclick",Rp="resize",Mp="scroll",aa="change",Vr="dppxchange",ci="--",Co=typeof window<"u",Qs=Co?document:null,xo=Co?window:null,Pp=Co?navigator:null,me,Hr;function Xs(){let e=devicePixelRatio;me!=e&&(me=e,Hr&&ti(aa,Hr,Xs),Hr=matchMedia(`(min-resolution: ${me-.001}dppx) and (max-resolution: ${me+.001}dppx)`),In(aa,Hr,Xs),xo.dispatchEvent(new CustomEvent(Vr)))}function yt(e,t){if(t!=null){let o=e.classList;!o.contains(t)&&o.add(t)}}function ei(e,t){let o=e.classList;o.contains(t)&&o.remove(t)}function Ce(e,t,o){e.style[t]=o+"px"}function Vt(e,t,o,n){let r=Qs.createElement(e);return t!=null&&yt(r,t),o?.insertBefore(r,n),r}function At(e,t){return Vt("div",e,t)}var ca=new WeakMap;function Qt(e,t,o,n,r){let s="translate("+t+"px,"+o+"px)",l=ca.get(e);s!=l&&(e.style.transform=s,ca.set(e,s),t<0||o<0||t>n||o>r?yt(e,Fn):ei(e,Fn))}var ua=new WeakMap;function pa(e,t,o){let n=t+o,r=ua.get(e);n!=r&&(ua.set(e,n),e.style.background=t,e.style.borderColor=o)}var fa=new WeakMap;function ma(e,t,o,n){let r=t+""+o,s=fa.get(e);r!=s&&(fa.set(e,r),e.style.height=o+"px",e.style.width=t+"px",e.style.marginLeft=n?-t/2+"px":0,e.style.marginTop=n?-o/2+"px":0)}var ui={passive:!0},Ep={...ui,capture:!0};function In(e,t,o,n){t.addEventListener(e,o,n?Ep:ui)}function ti(e,t,o,n){t.removeEventListener(e,o,ui)}Co&&Xs();function Wt(e,t,o,n){let r;o=o||0,n=n||t.length-1;let s=n<=2147483647;for(;n-o>1;)r=s?o+n>>1:kt((o+n)/2),t[r]<e?o=r:n=r;return e-t[o]<=t[n]-e?o:n}function Va(e){return(o,n,r)=>{let s=-1,l=-1;for(let a=n;a<=r;a++)if(e(o[a])){s=a;break}for(let a=r;a>=n;a--)if(e(o[a])){l=a;break}return[s,l]}}var Wa=e=>e!=null,Ua=e=>e!=null&&e>0,Br=Va(Wa),Lp=Va(Ua);function Ap(e,t,o,n=0,r=!1){let s=r?Lp:Br,l=r?Ua:Wa;[t,o]=s(e,t,o);let a=e[t],p=e[t];if(t>-1)if(n==1)a=e[t],p=e[o];else if(n==-1)a=e[o],p=e[t];else for(let f=t;f<=o;f++){let g=e[f];l(g)&&(g<a?a=g:g>p&&(p=g))}return[a??we,p??-we]}function Gr(e,t,o,n){let r=ga(e),s=ga(t);e==t&&(r==-1?(e*=o,t/=o):(e/=o,t*=o));let l=o==10?sn:Ba,a=r==1?kt:Dt,p=s==1?Dt:kt,f=a(l(Ve(e))),g=p(l(Ve(t))),h=yo(o,f),b=yo(o,g);return o==10&&(f<0&&(h=ve(h,-f)),g<0&&(b=ve(b,-g))),n||o==2?(e=h*r,t=b*s):(e=ja(e,h),t=Kr(t,b)),[e,t]}function pi(e,t,o,n){let r=Gr(e,t,o,n);return e==0&&(r[0]=0),t==0&&(r[1]=0),r}var fi=.1,da={mode:3,pad:fi},Qo={pad:0,soft:null,mode:0},Dp={min:Qo,max:Qo};function Wr(e,t,o,n){return qr(o)?ha(e,t,o):(Qo.pad=o,Qo.soft=n?0:null,Qo.mode=n?3:0,ha(e,t,Dp))}function ae(e,t){return e??t}function Op(e,t,o){for(t=ae(t,0),o=ae(o,e.length-1);t<=o;){if(e[t]!=null)return!0;t++}return!1}function ha(e,t,o){let n=o.min,r=o.max,s=ae(n.pad,0),l=ae(r.pad,0),a=ae(n.hard,-we),p=ae(r.hard,we),f=ae(n.soft,we),g=ae(r.soft,-we),h=ae(n.mode,0),b=ae(r.mode,0),d=t-e,v=sn(d),x=pt(Ve(e),Ve(t)),T=sn(x),E=Ve(T-v);(d<1e-24||E>10)&&(d=0,(e==0||t==0)&&(d=1e-24,h==2&&f!=we&&(s=0),b==2&&g!=-we&&(l=0)));let S=d||x||1e3,P=sn(S),k=yo(10,kt(P)),R=S*(d==0?e==0?.1:1:s),L=ve(ja(e-R,k/10),24),Y=e>=f&&(h==1||h==3&&L<=f||h==2&&L>=f)?f:we,B=pt(a,L<Y&&e>=Y?Y:Ut(Y,L)),Z=S*(d==0?t==0?.1:1:l),j=ve(Kr(t+Z,k/10),24),O=t<=g&&(b==1||b==3&&j>=g||b==2&&j<=g)?g:-we,C=Ut(p,j>O&&t<=O?O:pt(O,j));return B==C&&B==0&&(C=100),[B,C]}var $p=new Intl.NumberFormat(Co?Pp.language:"en-US"),mi=e=>$p.format(e),St=Math,Ir=St.PI,Ve=St.abs,kt=St.floor,Ie=St.round,Dt=St.ceil,Ut=St.min,pt=St.max,yo=St.pow,ga=St.sign,sn=St.log10,Ba=St.log2,Np=(e,t=1)=>St.sinh(e)*t,js=(e,t=1)=>St.asinh(e/t),we=1/0;function _a(e){return(sn((e^e>>31)-(e>>31))|0)+1}function ni(e,t,o){return Ut(pt(e,t),o)}function Ga(e){return typeof e=="function"}function oe(e){return Ga(e)?e:()=>e}var Hp=()=>{},Ka=e=>e,qa=(e,t)=>t,zp=e=>null,ba=e=>!0,wa=(e,t)=>e==t,Fp=/\.\d*?(?=9{6,}|0{6,})/gm,Vn=e=>{if(Za(e)||wn.has(e))return e;let t=`${e}`,o=t.match(Fp);if(o==null)return e;let n=o[0].length-1;if(t.indexOf("e-")!=-1){let[r,s]=t.split("e");return+`${Vn(r)}e${s}`}return ve(e,n)};function Hn(e,t){return Vn(ve(Vn(e/t))*t)}function Kr(e,t){return Vn(Dt(Vn(e/t))*t)}function ja(e,t){return Vn(kt(Vn(e/t))*t)}function ve(e,t=0){if(Za(e))return e;let o=10**t,n=e*o*(1+Number.EPSILON);return Ie(n)/o}var wn=new Map;function Ya(e){return((""+e).split(".")[1]||"").length}function er(e,t,o,n){let r=[],s=n.map(Ya);for(let l=t;l<o;l++){let a=Ve(l),p=ve(yo(e,l),a);for(let f=0;f<n.length;f++){let g=e==10?+`${n[f]}e${l}`:n[f]*p,h=(l>=0?0:a)+(l>=s[f]?0:s[f]),b=e==10?g:ve(g,h);r.push(b),wn.set(b,h)}}return r}var Xo={},di=[],ko=[null,null],bn=Array.isArray,Za=Number.isInteger,Ip=e=>e===void 0;function va(e){return typeof e=="string"}function qr(e){let t=!1;if(e!=null){let o=e.constructor;t=o==null||o==Object}return t}function Vp(e){return e!=null&&typeof e=="object"}var Wp=Object.getPrototypeOf(Uint8Array),Ja="__proto__";function So(e,t=qr){let o;if(bn(e)){let n=e.find(r=>r!=null);if(bn(n)||t(n)){o=Array(e.length);for(let r=0;r<e.length;r++)o[r]=So(e[r],t)}else o=e.slice()}else if(e instanceof Wp)o=e.slice();else if(t(e)){o={};for(let n in e)n!=Ja&&(o[n]=So(e[n],t))}else o=e;return o}function $e(e){let t=arguments;for(let o=1;o<t.length;o++){let n=t[o];for(let r in n)r!=Ja&&(qr(e[r])?$e(e[r],So(n[r])):e[r]=So(n[r]))}return e}var Up=0,Bp=1,Gp=2;function Kp(e,t,o){for(let n=0,r,s=-1;n<t.length;n++){let l=t[n];if(l>s){for(r=l-1;r>=0&&e[r]==null;)e[r--]=null;for(r=l+1;r<o&&e[r]==null;)e[s=r++]=null}}}function qp(e,t){if(Zp(e)){let l=e[0].slice();for(let a=1;a<e.length;a++)l.push(...e[a].slice(1));return Jp(l[0])||(l=Yp(l)),l}let o=new Set;for(let l=0;l<e.length;l++){let p=e[l][0],f=p.length;for(let g=0;g<f;g++)o.add(p[g])}let n=[Array.from(o).sort((l,a)=>l-a)],r=n[0].length,s=new Map;for(let l=0;l<r;l++)s.set(n[0][l],l);for(let l=0;l<e.length;l++){let a=e[l],p=a[0];for(let f=1;f<a.length;f++){let g=a[f],h=Array(r).fill(void 0),b=t?t[l][f]:Bp,d=[];for(let v=0;v<g.length;v++){let x=g[v],T=s.get(p[v]);x===null?b!=Up&&(h[T]=x,b==Gp&&d.push(T)):h[T]=x}Kp(h,d,r),n.push(h)}}return n}var jp=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Yp(e){let t=e[0],o=t.length,n=Array(o);for(let s=0;s<n.length;s++)n[s]=s;n.sort((s,l)=>t[s]-t[l]);let r=[];for(let s=0;s<e.length;s++){let l=e[s],a=Array(o);for(let p=0;p<o;p++)a[p]=l[n[p]];r.push(a)}return r}function Zp(e){let t=e[0][0],o=t.length;for(let n=1;n<e.length;n++){let r=e[n][0];if(r.length!=o)return!1;if(r!=t){for(let s=0;s<o;s++)if(r[s]!=t[s])return!1}}return!0}function Jp(e,t=100){let o=e.length;if(o<=1)return!0;let n=0,r=o-1;for(;n<=r&&e[n]==null;)n++;for(;r>=n&&e[r]==null;)r--;if(r<=n)return!0;let s=pt(1,kt((r-n+1)/t));for(let l=e[n],a=n+s;a<=r;a+=s){let p=e[a];if(p!=null){if(p<=l)return!1;l=p}}return!0}var Qa=["January","February","March","April","May","June","July","August","September","October","November","December"],Xa=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function ec(e){return e.slice(0,3)}var Qp=Xa.map(ec),Xp=Qa.map(ec),ef={MMMM:Qa,MMM:Xp,WWWW:Xa,WWW:Qp};function jo(e){return(e<10?"0":"")+e}function tf(e){return(e<10?"00":e<100?"0":"")+e}var nf={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,t)=>t.MMMM[e.getMonth()],MMM:(e,t)=>t.MMM[e.getMonth()],MM:e=>jo(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>jo(e.getDate()),D:e=>e.getDate(),WWWW:(e,t)=>t.WWWW[e.getDay()],WWW:(e,t)=>t.WWW[e.getDay()],HH:e=>jo(e.getHours()),H:e=>e.getHours(),h:e=>{let t=e.getHours();return t==0?12:t>12?t-12:t},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>jo(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>jo(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>tf(e.getMilliseconds())};function hi(e,t){t=t||ef;let o=[],n=/\{([a-z]+)\}|[^{]+/gi,r;for(;r=n.exec(e);)o.push(r[0][0]=="{"?nf[r[1]]:r[0]);return s=>{let l="";for(let a=0;a<o.length;a++)l+=typeof o[a]=="string"?o[a]:o[a](s,t);return l}}var of=new Intl.DateTimeFormat().resolvedOptions().timeZone;function rf(e,t){let o;return t=="UTC"||t=="Etc/UTC"?o=new Date(+e+e.getTimezoneOffset()*6e4):t==of?o=e:(o=new Date(e.toLocaleString("en-US",{timeZone:t})),o.setMilliseconds(e.getMilliseconds())),o}var tc=e=>e%1==0,Ur=[1,2,2.5,5],sf=er(10,-32,0,Ur),nc=er(10,0,32,Ur),lf=nc.filter(tc),zn=sf.concat(nc),gi=`
`,oc="{YYYY}",xa=gi+oc,rc="{M}/{D}",Jo=gi+rc,zr=Jo+"/{YY}",sc="{aa}",af="{h}:{mm}",vo=af+sc,ya=gi+vo,ka=":{ss}",he=null;function ic(e){let t=e*1e3,o=t*60,n=o*60,r=n*24,s=r*30,l=r*365,p=(e==1?er(10,0,3,Ur).filter(tc):er(10,-3,0,Ur)).concat([t,t*5,t*10,t*15,t*30,o,o*5,o*10,o*15,o*30,n,n*2,n*3,n*4,n*6,n*8,n*12,r,r*2,r*3,r*4,r*5,r*6,r*7,r*8,r*9,r*10,r*15,s,s*2,s*3,s*4,s*6,l,l*2,l*5,l*10,l*25,l*50,l*100]),f=[[l,oc,he,he,he,he,he,he,1],[r*28,"{MMM}",xa,he,he,he,he,he,1],[r,rc,xa,he,he,he,he,he,1],[n,"{h}"+sc,zr,he,Jo,he,he,he,1],[o,vo,zr,he,Jo,he,he,he,1],[t,ka,zr+" "+vo,he,Jo+" "+vo,he,ya,he,1],[e,ka+".{fff}",zr+" "+vo,he,Jo+" "+vo,he,ya,he,1]];function g(h){return(b,d,v,x,T,E)=>{let S=[],P=T>=l,k=T>=s&&T<l,R=h(v),L=ve(R*e,3),Y=Ys(R.getFullYear(),P?0:R.getMonth(),k||P?1:R.getDate()),B=ve(Y*e,3);if(k||P){let Z=k?T/s:0,j=P?T/l:0,O=L==B?L:ve(Ys(Y.getFullYear()+j,Y.getMonth()+Z,1)*e,3),C=new Date(Ie(O/e)),A=C.getFullYear(),H=C.getMonth();for(let N=0;O<=x;N++){let G=Ys(A+j*N,H+Z*N,1),W=G-h(ve(G*e,3));O=ve((+G+W)*e,3),O<=x&&S.push(O)}}else{let Z=T>=r?r:T,j=kt(v)-kt(L),O=B+j+Kr(L-B,Z);S.push(O);let C=h(O),A=C.getHours()+C.getMinutes()/o+C.getSeconds()/n,H=T/n,N=b.axes[d]._space,G=E/N;for(;O=ve(O+T,e==1?0:3),!(O>x);)if(H>1){let W=kt(ve(A+H,6))%24,ne=h(O).getHours()-W;ne>1&&(ne=-1),O-=ne*n,A=(A+H)%24;let ie=S[S.length-1];ve((O-ie)/T,3)*G>=.7&&S.push(O)}else S.push(O)}return S}}return[p,f,g]}var[cf,uf,pf]=ic(1),[ff,mf,df]=ic(.001);er(2,-53,53,[1]);function Sa(e,t){return e.map(o=>o.map((n,r)=>r==0||r==8||n==null?n:t(r==1||o[8]==0?n:o[1]+n)))}function Ta(e,t){return(o,n,r,s,l)=>{let a=t.find(v=>l>=v[0])||t[t.length-1],p,f,g,h,b,d;return n.map(v=>{let x=e(v),T=x.getFullYear(),E=x.getMonth(),S=x.getDate(),P=x.getHours(),k=x.getMinutes(),R=x.getSeconds(),L=T!=p&&a[2]||E!=f&&a[3]||S!=g&&a[4]||P!=h&&a[5]||k!=b&&a[6]||R!=d&&a[7]||a[1];return p=T,f=E,g=S,h=P,b=k,d=R,L(x)})}}function hf(e,t){let o=hi(t);return(n,r,s,l,a)=>r.map(p=>o(e(p)))}function Ys(e,t,o){return new Date(e,t,o)}function Ca(e,t){return t(e)}var gf="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Ra(e,t){return(o,n,r,s)=>s==null?ci:t(e(n))}function _f(e,t){let o=e.series[t];return o.width?o.stroke(e,t):o.points.width?o.points.stroke(e,t):null}function bf(e,t){return e.series[t].fill(e,t)}var wf={show:!0,live:!0,isolate:!1,mount:Hp,markers:{show:!0,width:2,stroke:_f,fill:bf,dash:"solid"},idx:null,idxs:null,values:[]};function vf(e,t){let o=e.cursor.points,n=At(),r=o.size(e,t);Ce(n,Yo,r),Ce(n,Zo,r);let s=r/-2;Ce(n,"marginLeft",s),Ce(n,"marginTop",s);let l=o.width(e,t,r);return l&&Ce(n,"borderWidth",l),n}function xf(e,t){let o=e.series[t].points;return o._fill||o._stroke}function yf(e,t){let o=e.series[t].points;return o._stroke||o._fill}function kf(e,t){return e.series[t].points.size}var Zs=[0,0];function Sf(e,t,o){return Zs[0]=t,Zs[1]=o,Zs}function Fr(e,t,o,n=!0){return r=>{r.button==0&&(!n||r.target==t)&&o(r)}}function Js(e,t,o,n=!0){return r=>{(!n||r.target==t)&&o(r)}}var Tf={show:!0,x:!0,y:!0,lock:!1,move:Sf,points:{one:!1,show:vf,size:kf,width:0,stroke:yf,fill:xf},bind:{mousedown:Fr,mouseup:Fr,click:Fr,dblclick:Fr,mousemove:Js,mouseleave:Js,mouseenter:Js},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,t)=>{t.stopPropagation(),t.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,t,o,n,r)=>n-r,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},lc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},_i=$e({},lc,{filter:qa}),ac=$e({},_i,{size:10}),cc=$e({},lc,{show:!1}),bi='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',uc="bold "+bi,pc=1.5,Ma={show:!0,scale:"x",stroke:ai,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:uc,side:2,grid:_i,ticks:ac,border:cc,font:bi,lineGap:pc,rotate:0},Cf="Value",Rf="Time",Pa={show:!0,scale:"x",auto:!1,sorted:1,min:we,max:-we,idxs:[]};function Mf(e,t,o,n,r){return t.map(s=>s==null?"":mi(s))}function Pf(e,t,o,n,r,s,l){let a=[],p=wn.get(r)||0;o=l?o:ve(Kr(o,r),p);for(let f=o;f<=n;f=ve(f+r,p))a.push(Object.is(f,-0)?0:f);return a}function oi(e,t,o,n,r,s,l){let a=[],p=e.scales[e.axes[t].scale].log,f=p==10?sn:Ba,g=kt(f(o));r=yo(p,g),p==10&&(r=zn[Wt(r,zn)]);let h=o,b=r*p;p==10&&(b=zn[Wt(b,zn)]);do a.push(h),h=h+r,p==10&&!wn.has(h)&&(h=ve(h,wn.get(r))),h>=b&&(r=h,b=r*p,p==10&&(b=zn[Wt(b,zn)]));while(h<=n);return a}function Ef(e,t,o,n,r,s,l){let p=e.scales[e.axes[t].scale].asinh,f=n>p?oi(e,t,pt(p,o),n,r):[p],g=n>=0&&o<=0?[0]:[];return(o<-p?oi(e,t,pt(p,-n),-o,r):[p]).reverse().map(b=>-b).concat(g,f)}var fc=/./,Lf=/[12357]/,Af=/[125]/,Ea=/1/,ri=(e,t,o,n)=>e.map((r,s)=>t==4&&r==0||s%n==0&&o.test(r.toExponential()[r<0?1:0])?r:null);function Df(e,t,o,n,r){let s=e.axes[o],l=s.scale,a=e.scales[l],p=e.valToPos,f=s._space,g=p(10,l),h=p(9,l)-g>=f?fc:p(7,l)-g>=f?Lf:p(5,l)-g>=f?Af:Ea;if(h==Ea){let b=Ve(p(1,l)-g);if(b<f)return ri(t.slice().reverse(),a.distr,h,Dt(f/b)).reverse()}return ri(t,a.distr,h,1)}function Of(e,t,o,n,r){let s=e.axes[o],l=s.scale,a=s._space,p=e.valToPos,f=Ve(p(1,l)-p(2,l));return f<a?ri(t.slice().reverse(),3,fc,Dt(a/f)).reverse():t}function $f(e,t,o,n){return n==null?ci:t==null?"":mi(t)}var La={show:!0,scale:"y",stroke:ai,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:uc,side:3,grid:_i,ticks:ac,border:cc,font:bi,lineGap:pc,rotate:0};function Nf(e,t){let o=3+(e||1)*2;return ve(o*t,3)}function Hf(e,t){let{scale:o,idxs:n}=e.series[0],r=e._data[0],s=e.valToPos(r[n[0]],o,!0),l=e.valToPos(r[n[1]],o,!0),a=Ve(l-s),p=e.series[t],f=a/(p.points.space*me);return n[1]-n[0]<=f}var Aa={scale:null,auto:!0,sorted:0,min:we,max:-we},mc=(e,t,o,n,r)=>r,Da={show:!0,auto:!0,sorted:0,gaps:mc,alpha:1,facets:[$e({},Aa,{scale:"x"}),$e({},Aa,{scale:"y"})]},Oa={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:mc,alpha:1,points:{show:Hf,filter:null},values:null,min:we,max:-we,idxs:[],path:null,clip:null};function zf(e,t,o,n,r){return o/10}var dc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Ff=$e({},dc,{time:!1,ori:1}),$a={};function hc(e,t){let o=$a[e];return o||(o={key:e,plots:[],sub(n){o.plots.push(n)},unsub(n){o.plots=o.plots.filter(r=>r!=n)},pub(n,r,s,l,a,p,f){for(let g=0;g<o.plots.length;g++)o.plots[g]!=r&&o.plots[g].pub(n,r,s,l,a,p,f)}},e!=null&&($a[e]=o)),o}var To=1,si=2;function Wn(e,t,o){let n=e.mode,r=e.series[t],s=n==2?e._data[t]:e._data,l=e.scales,a=e.bbox,p=s[0],f=n==2?s[1]:s[t],g=n==2?l[r.facets[0].scale]:l[e.series[0].scale],h=n==2?l[r.facets[1].scale]:l[r.scale],b=a.left,d=a.top,v=a.width,x=a.height,T=e.valToPosH,E=e.valToPosV;return g.ori==0?o(r,p,f,g,h,T,E,b,d,v,x,Yr,Ro,Jr,_c,wc):o(r,p,f,g,h,E,T,d,b,x,v,Zr,Mo,xi,bc,vc)}function wi(e,t){let o=0,n=0,r=ae(e.bands,di);for(let s=0;s<r.length;s++){let l=r[s];l.series[0]==t?o=l.dir:l.series[1]==t&&(l.dir==1?n|=1:n|=2)}return[o,n==1?-1:n==2?1:n==3?2:0]}function If(e,t,o,n,r){let s=e.mode,l=e.series[t],a=s==2?l.facets[1].scale:l.scale,p=e.scales[a];return r==-1?p.min:r==1?p.max:p.distr==3?p.dir==1?p.min:p.max:0}function ln(e,t,o,n,r,s){return Wn(e,t,(l,a,p,f,g,h,b,d,v,x,T)=>{let E=l.pxRound,S=f.dir*(f.ori==0?1:-1),P=f.ori==0?Ro:Mo,k,R;S==1?(k=o,R=n):(k=n,R=o);let L=E(h(a[k],f,x,d)),Y=E(b(p[k],g,T,v)),B=E(h(a[R],f,x,d)),Z=E(b(s==1?g.max:g.min,g,T,v)),j=new Path2D(r);return P(j,B,Z),P(j,L,Z),P(j,L,Y),j})}function jr(e,t,o,n,r,s){let l=null;if(e.length>0){l=new Path2D;let a=t==0?Jr:xi,p=o;for(let h=0;h<e.length;h++){let b=e[h];if(b[1]>b[0]){let d=b[0]-p;d>0&&a(l,p,n,d,n+s),p=b[1]}}let f=o+r-p,g=10;f>0&&a(l,p,n-g/2,f,n+s+g)}return l}function Vf(e,t,o){let n=e[e.length-1];n&&n[0]==t?n[1]=o:e.push([t,o])}function vi(e,t,o,n,r,s,l){let a=[],p=e.length;for(let f=r==1?o:n;f>=o&&f<=n;f+=r)if(t[f]===null){let h=f,b=f;if(r==1)for(;++f<=n&&t[f]===null;)b=f;else for(;--f>=o&&t[f]===null;)b=f;let d=s(e[h]),v=b==h?d:s(e[b]),x=h-r;d=l<=0&&x>=0&&x<p?s(e[x]):d;let E=b+r;v=l>=0&&E>=0&&E<p?s(e[E]):v,v>=d&&a.push([d,v])}return a}function Na(e){return e==0?Ka:e==1?Ie:t=>Hn(t,e)}function gc(e){let t=e==0?Yr:Zr,o=e==0?(r,s,l,a,p,f)=>{r.arcTo(s,l,a,p,f)}:(r,s,l,a,p,f)=>{r.arcTo(l,s,p,a,f)},n=e==0?(r,s,l,a,p)=>{r.rect(s,l,a,p)}:(r,s,l,a,p)=>{r.rect(l,s,p,a)};return(r,s,l,a,p,f=0,g=0)=>{f==0&&g==0?n(r,s,l,a,p):(f=Ut(f,a/2,p/2),g=Ut(g,a/2,p/2),t(r,s+f,l),o(r,s+a,l,s+a,l+p,f),o(r,s+a,l+p,s,l+p,g),o(r,s,l+p,s,l,g),o(r,s,l,s+a,l,f),r.closePath())}}var Yr=(e,t,o)=>{e.moveTo(t,o)},Zr=(e,t,o)=>{e.moveTo(o,t)},Ro=(e,t,o)=>{e.lineTo(t,o)},Mo=(e,t,o)=>{e.lineTo(o,t)},Jr=gc(0),xi=gc(1),_c=(e,t,o,n,r,s)=>{e.arc(t,o,n,r,s)},bc=(e,t,o,n,r,s)=>{e.arc(o,t,n,r,s)},wc=(e,t,o,n,r,s,l)=>{e.bezierCurveTo(t,o,n,r,s,l)},vc=(e,t,o,n,r,s,l)=>{e.bezierCurveTo(o,t,r,n,l,s)};function xc(e){return(t,o,n,r,s)=>Wn(t,o,(l,a,p,f,g,h,b,d,v,x,T)=>{let{pxRound:E,points:S}=l,P,k;f.ori==0?(P=Yr,k=_c):(P=Zr,k=bc);let R=ve(S.width*me,3),L=(S.size-S.width)/2*me,Y=ve(L*2,3),B=new Path2D,Z=new Path2D,{left:j,top:O,width:C,height:A}=t.bbox;Jr(Z,j-Y,O-Y,C+Y*2,A+Y*2);let H=N=>{if(p[N]!=null){let G=E(h(a[N],f,x,d)),W=E(b(p[N],g,T,v));P(B,G+L,W),k(B,G,W,L,0,Ir*2)}};if(s)s.forEach(H);else for(let N=n;N<=r;N++)H(N);return{stroke:R>0?B:null,fill:B,clip:Z,flags:To|si}})}function yc(e){return(t,o,n,r,s,l)=>{n!=r&&(s!=n&&l!=n&&e(t,o,n),s!=r&&l!=r&&e(t,o,r),e(t,o,l))}}var Wf=yc(Ro),Uf=yc(Mo);function kc(e){let t=ae(e?.alignGaps,0);return(o,n,r,s)=>Wn(o,n,(l,a,p,f,g,h,b,d,v,x,T)=>{[r,s]=Br(p,r,s);let E=l.pxRound,S=A=>E(h(A,f,x,d)),P=A=>E(b(A,g,T,v)),k,R;f.ori==0?(k=Ro,R=Wf):(k=Mo,R=Uf);let L=f.dir*(f.ori==0?1:-1),Y={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:To},B=Y.stroke,Z=!1;if(s-r>=x*4){let A=K=>o.posToVal(K,f.key,!0),H=null,N=null,G,W,Ne,ce=S(a[L==1?r:s]),ne=S(a[r]),ie=S(a[s]),ee=A(L==1?ne+1:ie-1);for(let K=L==1?r:s;K>=r&&K<=s;K+=L){let He=a[K],Re=(L==1?He<ee:He>ee)?ce:S(He),de=p[K];Re==ce?de!=null?(W=de,H==null?(k(B,Re,P(W)),G=H=N=W):W<H?H=W:W>N&&(N=W)):de===null&&(Z=!0):(H!=null&&R(B,ce,P(H),P(N),P(G),P(W)),de!=null?(W=de,k(B,Re,P(W)),H=N=G=W):(H=N=null,de===null&&(Z=!0)),ce=Re,ee=A(ce+L))}H!=null&&H!=N&&Ne!=ce&&R(B,ce,P(H),P(N),P(G),P(W))}else for(let A=L==1?r:s;A>=r&&A<=s;A+=L){let H=p[A];H===null?Z=!0:H!=null&&k(B,S(a[A]),P(H))}let[O,C]=wi(o,n);if(l.fill!=null||O!=0){let A=Y.fill=new Path2D(B),H=l.fillTo(o,n,l.min,l.max,O),N=P(H),G=S(a[r]),W=S(a[s]);L==-1&&([W,G]=[G,W]),k(A,W,N),k(A,G,N)}if(!l.spanGaps){let A=[];Z&&A.push(...vi(a,p,r,s,L,S,t)),Y.gaps=A=l.gaps(o,n,r,s,A),Y.clip=jr(A,f.ori,d,v,x,T)}return C!=0&&(Y.band=C==2?[ln(o,n,r,s,B,-1),ln(o,n,r,s,B,1)]:ln(o,n,r,s,B,C)),Y})}function Bf(e){let t=ae(e.align,1),o=ae(e.ascDesc,!1),n=ae(e.alignGaps,0),r=ae(e.extend,!1);return(s,l,a,p)=>Wn(s,l,(f,g,h,b,d,v,x,T,E,S,P)=>{[a,p]=Br(h,a,p);let k=f.pxRound,{left:R,width:L}=s.bbox,Y=ne=>k(v(ne,b,S,T)),B=ne=>k(x(ne,d,P,E)),Z=b.ori==0?Ro:Mo,j={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:To},O=j.stroke,C=b.dir*(b.ori==0?1:-1),A=B(h[C==1?a:p]),H=Y(g[C==1?a:p]),N=H,G=H;r&&t==-1&&(G=R,Z(O,G,A)),Z(O,H,A);for(let ne=C==1?a:p;ne>=a&&ne<=p;ne+=C){let ie=h[ne];if(ie==null)continue;let ee=Y(g[ne]),K=B(ie);t==1?Z(O,ee,A):Z(O,N,K),Z(O,ee,K),A=K,N=ee}let W=N;r&&t==1&&(W=R+L,Z(O,W,A));let[Ne,ce]=wi(s,l);if(f.fill!=null||Ne!=0){let ne=j.fill=new Path2D(O),ie=f.fillTo(s,l,f.min,f.max,Ne),ee=B(ie);Z(ne,W,ee),Z(ne,G,ee)}if(!f.spanGaps){let ne=[];ne.push(...vi(g,h,a,p,C,Y,n));let ie=f.width*me/2,ee=o||t==1?ie:-ie,K=o||t==-1?-ie:ie;ne.forEach(He=>{He[0]+=ee,He[1]+=K}),j.gaps=ne=f.gaps(s,l,a,p,ne),j.clip=jr(ne,b.ori,T,E,S,P)}return ce!=0&&(j.band=ce==2?[ln(s,l,a,p,O,-1),ln(s,l,a,p,O,1)]:ln(s,l,a,p,O,ce)),j})}function Ha(e,t,o,n,r,s,l=we){if(e.length>1){let a=null;for(let p=0,f=1/0;p<e.length;p++)if(t[p]!==void 0){if(a!=null){let g=Ve(e[p]-e[a]);g<f&&(f=g,l=Ve(o(e[p],n,r,s)-o(e[a],n,r,s)))}a=p}}return l}function Gf(e){e=e||Xo;let t=ae(e.size,[.6,we,1]),o=e.align||0,n=e.gap||0,r=e.radius;r=r==null?[0,0]:typeof r=="number"?[r,0]:r;let s=oe(r),l=1-t[0],a=ae(t[1],we),p=ae(t[2],1),f=ae(e.disp,Xo),g=ae(e.each,d=>{}),{fill:h,stroke:b}=f;return(d,v,x,T)=>Wn(d,v,(E,S,P,k,R,L,Y,B,Z,j,O)=>{let C=E.pxRound,A=o,H=n*me,N=a*me,G=p*me,W,Ne;k.ori==0?[W,Ne]=s(d,v):[Ne,W]=s(d,v);let ce=k.dir*(k.ori==0?1:-1),ne=k.ori==0?Jr:xi,ie=k.ori==0?g:(I,xe,ze,jn,yn,Gt,kn)=>{g(I,xe,ze,yn,jn,kn,Gt)},ee=ae(d.bands,di).find(I=>I.series[0]==v),K=ee!=null?ee.dir:0,He=E.fillTo(d,v,E.min,E.max,K),rt=C(Y(He,R,O,Z)),Re,de,Ot,gt=j,Pe=C(E.width*me),Bt=!1,Xt=null,Tt=null,an=null,Gn=null;h!=null&&(Pe==0||b!=null)&&(Bt=!0,Xt=h.values(d,v,x,T),Tt=new Map,new Set(Xt).forEach(I=>{I!=null&&Tt.set(I,new Path2D)}),Pe>0&&(an=b.values(d,v,x,T),Gn=new Map,new Set(an).forEach(I=>{I!=null&&Gn.set(I,new Path2D)})));let{x0:Kn,size:Eo}=f;if(Kn!=null&&Eo!=null){A=1,S=Kn.values(d,v,x,T),Kn.unit==2&&(S=S.map(ze=>d.posToVal(B+ze*j,k.key,!0)));let I=Eo.values(d,v,x,T);Eo.unit==2?de=I[0]*j:de=L(I[0],k,j,B)-L(0,k,j,B),gt=Ha(S,P,L,k,j,B,gt),Ot=gt-de+H}else gt=Ha(S,P,L,k,j,B,gt),Ot=gt*l+H,de=gt-Ot;Ot<1&&(Ot=0),Pe>=de/2&&(Pe=0),Ot<5&&(C=Ka);let tr=Ot>0,vn=gt-Ot-(tr?Pe:0);de=C(ni(vn,G,N)),Re=(A==0?de/2:A==ce?0:de)-A*ce*((A==0?H/2:0)+(tr?Pe/2:0));let st={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},qn=Bt?null:new Path2D,en=null;if(ee!=null)en=d.data[ee.series[1]];else{let{y0:I,y1:xe}=f;I!=null&&xe!=null&&(P=xe.values(d,v,x,T),en=I.values(d,v,x,T))}let xn=W*de,X=Ne*de;for(let I=ce==1?x:T;I>=x&&I<=T;I+=ce){let xe=P[I];if(xe==null)continue;if(en!=null){let ft=en[I]??0;if(xe-ft==0)continue;rt=Y(ft,R,O,Z)}let ze=k.distr!=2||f!=null?S[I]:I,jn=L(ze,k,j,B),yn=Y(ae(xe,He),R,O,Z),Gt=C(jn-Re),kn=C(pt(yn,rt)),_t=C(Ut(yn,rt)),Ct=kn-_t;if(xe!=null){let ft=xe<0?X:xn,$t=xe<0?xn:X;Bt?(Pe>0&&an[I]!=null&&ne(Gn.get(an[I]),Gt,_t+kt(Pe/2),de,pt(0,Ct-Pe),ft,$t),Xt[I]!=null&&ne(Tt.get(Xt[I]),Gt,_t+kt(Pe/2),de,pt(0,Ct-Pe),ft,$t)):ne(qn,Gt,_t+kt(Pe/2),de,pt(0,Ct-Pe),ft,$t),ie(d,v,I,Gt-Pe/2,_t,de+Pe,Ct)}}return Pe>0?st.stroke=Bt?Gn:qn:Bt||(st._fill=E.width==0?E._fill:E._stroke??E._fill,st.width=0),st.fill=Bt?Tt:qn,st})}function Kf(e,t){let o=ae(t?.alignGaps,0);return(n,r,s,l)=>Wn(n,r,(a,p,f,g,h,b,d,v,x,T,E)=>{[s,l]=Br(f,s,l);let S=a.pxRound,P=W=>S(b(W,g,T,v)),k=W=>S(d(W,h,E,x)),R,L,Y;g.ori==0?(R=Yr,Y=Ro,L=wc):(R=Zr,Y=Mo,L=vc);let B=g.dir*(g.ori==0?1:-1),Z=P(p[B==1?s:l]),j=Z,O=[],C=[];for(let W=B==1?s:l;W>=s&&W<=l;W+=B)if(f[W]!=null){let ce=p[W],ne=P(ce);O.push(j=ne),C.push(k(f[W]))}let A={stroke:e(O,C,R,Y,L,S),fill:null,clip:null,band:null,gaps:null,flags:To},H=A.stroke,[N,G]=wi(n,r);if(a.fill!=null||N!=0){let W=A.fill=new Path2D(H),Ne=a.fillTo(n,r,a.min,a.max,N),ce=k(Ne);Y(W,j,ce),Y(W,Z,ce)}if(!a.spanGaps){let W=[];W.push(...vi(p,f,s,l,B,P,o)),A.gaps=W=a.gaps(n,r,s,l,W),A.clip=jr(W,g.ori,v,x,T,E)}return G!=0&&(A.band=G==2?[ln(n,r,s,l,H,-1),ln(n,r,s,l,H,1)]:ln(n,r,s,l,H,G)),A})}function qf(e){return Kf(jf,e)}function jf(e,t,o,n,r,s){let l=e.length;if(l<2)return null;let a=new Path2D;if(o(a,e[0],t[0]),l==2)n(a,e[1],t[1]);else{let p=Array(l),f=Array(l-1),g=Array(l-1),h=Array(l-1);for(let b=0;b<l-1;b++)g[b]=t[b+1]-t[b],h[b]=e[b+1]-e[b],f[b]=g[b]/h[b];p[0]=f[0];for(let b=1;b<l-1;b++)f[b]===0||f[b-1]===0||f[b-1]>0!=f[b]>0?p[b]=0:(p[b]=3*(h[b-1]+h[b])/((2*h[b]+h[b-1])/f[b-1]+(h[b]+2*h[b-1])/f[b]),isFinite(p[b])||(p[b]=0));p[l-1]=f[l-2];for(let b=0;b<l-1;b++)r(a,e[b]+h[b]/3,t[b]+p[b]*h[b]/3,e[b+1]-h[b]/3,t[b+1]-p[b+1]*h[b]/3,e[b+1],t[b+1])}return a}var ii=new Set;function za(){for(let e of ii)e.syncRect(!0)}Co&&(In(Rp,xo,za),In(Mp,xo,za,!0),In(Vr,xo,()=>{tt.pxRatio=me}));var Yf=kc(),Zf=xc();function Fa(e,t,o,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((s,l)=>li(s,l,t,o))}function Jf(e,t){return e.map((o,n)=>n==0?{}:$e({},t,o))}function li(e,t,o,n){return $e({},t==0?o:n,e)}function Sc(e,t,o){return t==null?ko:[t,o]}var Qf=Sc;function Xf(e,t,o){return t==null?ko:Wr(t,o,fi,!0)}function Tc(e,t,o,n){return t==null?ko:Gr(t,o,e.scales[n].log,!1)}var em=Tc;function Cc(e,t,o,n){return t==null?ko:pi(t,o,e.scales[n].log,!1)}var tm=Cc;function nm(e,t,o,n,r){let s=pt(_a(e),_a(t)),l=t-e,a=Wt(r/n*l,o);do{let p=o[a],f=n*p/l;if(f>=r&&s+(p<5?wn.get(p):0)<=17)return[p,f]}while(++a<o.length);return[0,0]}function Ia(e){let t,o;return e=e.replace(/(\d+)px/,(n,r)=>(t=Ie((o=+r)*me))+"px"),[e,t,o]}function om(e){e.show&&[e.font,e.labelFont].forEach(t=>{let o=ve(t[2]*me,1);t[0]=t[0].replace(/[0-9.]+px/,o+"px"),t[1]=o})}function tt(e,t,o){let n={mode:ae(e.mode,1)},r=n.mode;function s(i,u,m,_){let w=u.valToPct(i);return _+m*(u.dir==-1?1-w:w)}function l(i,u,m,_){let w=u.valToPct(i);return _+m*(u.dir==-1?w:1-w)}function a(i,u,m,_){return u.ori==0?s(i,u,m,_):l(i,u,m,_)}n.valToPosH=s,n.valToPosV=l;let p=!1;n.status=0;let f=n.root=At(cp);if(e.id!=null&&(f.id=e.id),yt(f,e.class),e.title){let i=At(fp,f);i.textContent=e.title}let g=Vt("canvas"),h=n.ctx=g.getContext("2d"),b=At(mp,f);In("click",b,i=>{i.target===v&&(ye!=so||Me!=io)&&Qe.click(n,i)},!0);let d=n.under=At(dp,b);b.appendChild(g);let v=n.over=At(hp,b);e=So(e);let x=+ae(e.pxAlign,1),T=Na(x);(e.plugins||[]).forEach(i=>{i.opts&&(e=i.opts(n,e)||e)});let E=e.ms||.001,S=n.series=r==1?Fa(e.series||[],Pa,Oa,!1):Jf(e.series||[null],Da),P=n.axes=Fa(e.axes||[],Ma,La,!0),k=n.scales={},R=n.bands=e.bands||[];R.forEach(i=>{i.fill=oe(i.fill||null),i.dir=ae(i.dir,-1)});let L=r==2?S[1].facets[0].scale:S[0].scale,Y={axes:ou,series:Qc},B=(e.drawOrder||["axes","series"]).map(i=>Y[i]);function Z(i){let u=i.distr==3?m=>sn(m>0?m:i.clamp(n,m,i.min,i.max,i.key)):i.distr==4?m=>js(m,i.asinh):i.distr==100?m=>i.fwd(m):m=>m;return m=>{let _=u(m),{_min:w,_max:y}=i,M=y-w;return(_-w)/M}}function j(i){let u=k[i];if(u==null){let m=(e.scales||Xo)[i]||Xo;if(m.from!=null){j(m.from);let _=$e({},k[m.from],m,{key:i});_.valToPct=Z(_),k[i]=_}else{u=k[i]=$e({},i==L?dc:Ff,m),u.key=i;let _=u.time,w=u.range,y=bn(w);if((i!=L||r==2&&!_)&&(y&&(w[0]==null||w[1]==null)&&(w={min:w[0]==null?da:{mode:1,hard:w[0],soft:w[0]},max:w[1]==null?da:{mode:1,hard:w[1],soft:w[1]}},y=!1),!y&&qr(w))){let M=w;w=(D,$,z)=>$==null?ko:Wr($,z,M)}u.range=oe(w||(_?Qf:i==L?u.distr==3?em:u.distr==4?tm:Sc:u.distr==3?Tc:u.distr==4?Cc:Xf)),u.auto=oe(y?!1:u.auto),u.clamp=oe(u.clamp||zf),u._min=u._max=null,u.valToPct=Z(u)}}}j("x"),j("y"),r==1&&S.forEach(i=>{j(i.scale)}),P.forEach(i=>{j(i.scale)});for(let i in e.scales)j(i);let O=k[L],C=O.distr,A,H;O.ori==0?(yt(f,up),A=s,H=l):(yt(f,pp),A=l,H=s);let N={};for(let i in k){let u=k[i];(u.min!=null||u.max!=null)&&(N[i]={min:u.min,max:u.max},u.min=u.max=null)}let G=e.tzDate||(i=>new Date(Ie(i/E))),W=e.fmtDate||hi,Ne=E==1?pf(G):df(G),ce=Ta(G,Sa(E==1?uf:mf,W)),ne=Ra(G,Ca(gf,W)),ie=[],ee=n.legend=$e({},wf,e.legend),K=n.cursor=$e({},Tf,{drag:{y:r==2}},e.cursor),He=ee.show,rt=K.show,Re=ee.markers;ee.idxs=ie,Re.width=oe(Re.width),Re.dash=oe(Re.dash),Re.stroke=oe(Re.stroke),Re.fill=oe(Re.fill);let de,Ot,gt,Pe=[],Bt=[],Xt,Tt=!1,an={};if(ee.live){let i=S[1]?S[1].values:null;Tt=i!=null,Xt=Tt?i(n,1,0):{_:0};for(let u in Xt)an[u]=ci}if(He)if(de=Vt("table",xp,f),gt=Vt("tbody",null,de),ee.mount(n,de),Tt){Ot=Vt("thead",null,de,gt);let i=Vt("tr",null,Ot);Vt("th",null,i);for(var Gn in Xt)Vt("th",ta,i).textContent=Gn}else yt(de,kp),ee.live&&yt(de,yp);let Kn={show:!0},Eo={show:!1};function tr(i,u){if(u==0&&(Tt||!ee.live||r==2))return ko;let m=[],_=Vt("tr",Sp,gt,gt.childNodes[u]);yt(_,i.class),i.show||yt(_,Fn);let w=Vt("th",null,_);if(Re.show){let D=At(Tp,w);if(u>0){let $=Re.width(n,u);$&&(D.style.border=$+"px "+Re.dash(n,u)+" "+Re.stroke(n,u)),D.style.background=Re.fill(n,u)}}let y=At(ta,w);i.label instanceof HTMLElement?y.appendChild(i.label):y.textContent=i.label,u>0&&(Re.show||(y.style.color=i.width>0?Re.stroke(n,u):Re.fill(n,u)),st("click",w,D=>{if(K._lock)return;Tn(D);let $=S.indexOf(i);if((D.ctrlKey||D.metaKey)!=ee.isolate){let z=S.some((F,V)=>V>0&&V!=$&&F.show);S.forEach((F,V)=>{V>0&&qt(V,z?V==$?Kn:Eo:Kn,!0,Oe.setSeries)})}else qt($,{show:!i.show},!0,Oe.setSeries)},!1),Zn&&st(sa,w,D=>{K._lock||(Tn(D),qt(S.indexOf(i),ao,!0,Oe.setSeries))},!1));for(var M in Xt){let D=Vt("td",Cp,_);D.textContent="--",m.push(D)}return[_,m]}let vn=new Map;function st(i,u,m,_=!0){let w=vn.get(u)||{},y=K.bind[i](n,u,m,_);y&&(In(i,u,w[i]=y),vn.set(u,w))}function qn(i,u,m){let _=vn.get(u)||{};for(let w in _)(i==null||w==i)&&(ti(w,u,_[w]),delete _[w]);i==null&&vn.delete(u)}let en=0,xn=0,X=0,I=0,xe=0,ze=0,jn=xe,yn=ze,Gt=X,kn=I,_t=0,Ct=0,ft=0,$t=0;n.bbox={};let Xr=!1,nr=!1,Yn=!1,Sn=!1,or=!1,Rt=!1;function es(i,u,m){(m||i!=n.width||u!=n.height)&&yi(i,u),to(!1),Yn=!0,nr=!0,no()}function yi(i,u){n.width=en=X=i,n.height=xn=I=u,xe=ze=0,Gc(),Kc();let m=n.bbox;_t=m.left=Hn(xe*me,.5),Ct=m.top=Hn(ze*me,.5),ft=m.width=Hn(X*me,.5),$t=m.height=Hn(I*me,.5)}let Wc=3;function Uc(){let i=!1,u=0;for(;!i;){u++;let m=tu(u),_=nu(u);i=u==Wc||m&&_,i||(yi(n.width,n.height),nr=!0)}}function Bc({width:i,height:u}){es(i,u)}n.setSize=Bc;function Gc(){let i=!1,u=!1,m=!1,_=!1;P.forEach((w,y)=>{if(w.show&&w._show){let{side:M,_size:D}=w,$=M%2,z=w.label!=null?w.labelSize:0,F=D+z;F>0&&($?(X-=F,M==3?(xe+=F,_=!0):m=!0):(I-=F,M==0?(ze+=F,i=!0):u=!0))}}),Cn[0]=i,Cn[1]=m,Cn[2]=u,Cn[3]=_,X-=cn[1]+cn[3],xe+=cn[3],I-=cn[2]+cn[0],ze+=cn[0]}function Kc(){let i=xe+X,u=ze+I,m=xe,_=ze;function w(y,M){switch(y){case 1:return i+=M,i-M;case 2:return u+=M,u-M;case 3:return m-=M,m+M;case 0:return _-=M,_+M}}P.forEach((y,M)=>{if(y.show&&y._show){let D=y.side;y._pos=w(D,y._size),y.label!=null&&(y._lpos=w(D,y.labelSize))}})}if(K.dataIdx==null){let i=K.hover,u=i.skip=new Set(i.skip??[]);u.add(void 0);let m=i.prox=oe(i.prox),_=i.bias??=0;K.dataIdx=(w,y,M,D)=>{if(y==0)return M;let $=M,z=m(w,y,M,D)??we,F=z>=0&&z<we,V=O.ori==0?X:I,Q=K.left,ue=t[0],le=t[y];if(u.has(le[M])){$=null;let te=null,J=null,q;if(_==0||_==-1)for(q=M;te==null&&q-- >0;)u.has(le[q])||(te=q);if(_==0||_==1)for(q=M;J==null&&q++<le.length;)u.has(le[q])||(J=q);if(te!=null||J!=null)if(F){let Se=te==null?-1/0:A(ue[te],O,V,0),Le=J==null?1/0:A(ue[J],O,V,0),qe=Q-Se,ge=Le-Q;qe<=ge?qe<=z&&($=te):ge<=z&&($=J)}else $=J==null?te:te==null?J:M-te<=J-M?te:J}else F&&Ve(Q-A(ue[M],O,V,0))>z&&($=null);return $}}let Tn=i=>{K.event=i};K.idxs=ie,K._lock=!1;let nt=K.points;nt.show=oe(nt.show),nt.size=oe(nt.size),nt.stroke=oe(nt.stroke),nt.width=oe(nt.width),nt.fill=oe(nt.fill);let Kt=n.focus=$e({},e.focus||{alpha:.3},K.focus),Zn=Kt.prox>=0,Jn=Zn&&nt.one,Mt=[],Qn=[],Xn=[];function ki(i,u){let m=nt.show(n,u);if(m instanceof HTMLElement)return yt(m,vp),yt(m,i.class),Qt(m,-10,-10,X,I),v.insertBefore(m,Mt[u]),m}function Si(i,u){if(r==1||u>0){let m=r==1&&k[i.scale].time,_=i.value;i.value=m?va(_)?Ra(G,Ca(_,W)):_||ne:_||$f,i.label=i.label||(m?Rf:Cf)}if(Jn||u>0){i.width=i.width==null?1:i.width,i.paths=i.paths||Yf||zp,i.fillTo=oe(i.fillTo||If),i.pxAlign=+ae(i.pxAlign,x),i.pxRound=Na(i.pxAlign),i.stroke=oe(i.stroke||null),i.fill=oe(i.fill||null),i._stroke=i._fill=i._paths=i._focus=null;let m=Nf(pt(1,i.width),1),_=i.points=$e({},{size:m,width:pt(1,m*.2),stroke:i.stroke,space:m*2,paths:Zf,_stroke:null,_fill:null},i.points);_.show=oe(_.show),_.filter=oe(_.filter),_.fill=oe(_.fill),_.stroke=oe(_.stroke),_.paths=oe(_.paths),_.pxAlign=i.pxAlign}if(He){let m=tr(i,u);Pe.splice(u,0,m[0]),Bt.splice(u,0,m[1]),ee.values.push(null)}if(rt){ie.splice(u,0,null);let m=null;Jn?u==0&&(m=ki(i,u)):u>0&&(m=ki(i,u)),Mt.splice(u,0,m),Qn.splice(u,0,0),Xn.splice(u,0,0)}Ke("addSeries",u)}function qc(i,u){u=u??S.length,i=r==1?li(i,u,Pa,Oa):li(i,u,{},Da),S.splice(u,0,i),Si(S[u],u)}n.addSeries=qc;function jc(i){if(S.splice(i,1),He){ee.values.splice(i,1),Bt.splice(i,1);let u=Pe.splice(i,1)[0];qn(null,u.firstChild),u.remove()}rt&&(ie.splice(i,1),Mt.splice(i,1)[0].remove(),Qn.splice(i,1),Xn.splice(i,1)),Ke("delSeries",i)}n.delSeries=jc;let Cn=[!1,!1,!1,!1];function Yc(i,u){if(i._show=i.show,i.show){let m=i.side%2,_=k[i.scale];_==null&&(i.scale=m?S[1].scale:L,_=k[i.scale]);let w=_.time;i.size=oe(i.size),i.space=oe(i.space),i.rotate=oe(i.rotate),bn(i.incrs)&&i.incrs.forEach(M=>{!wn.has(M)&&wn.set(M,Ya(M))}),i.incrs=oe(i.incrs||(_.distr==2?lf:w?E==1?cf:ff:zn)),i.splits=oe(i.splits||(w&&_.distr==1?Ne:_.distr==3?oi:_.distr==4?Ef:Pf)),i.stroke=oe(i.stroke),i.grid.stroke=oe(i.grid.stroke),i.ticks.stroke=oe(i.ticks.stroke),i.border.stroke=oe(i.border.stroke);let y=i.values;i.values=bn(y)&&!bn(y[0])?oe(y):w?bn(y)?Ta(G,Sa(y,W)):va(y)?hf(G,y):y||ce:y||Mf,i.filter=oe(i.filter||(_.distr>=3&&_.log==10?Df:_.distr==3&&_.log==2?Of:qa)),i.font=Ia(i.font),i.labelFont=Ia(i.labelFont),i._size=i.size(n,null,u,0),i._space=i._rotate=i._incrs=i._found=i._splits=i._values=null,i._size>0&&(Cn[u]=!0,i._el=At(gp,b))}}function Lo(i,u,m,_){let[w,y,M,D]=m,$=u%2,z=0;return $==0&&(D||y)&&(z=u==0&&!w||u==2&&!M?Ie(Ma.size/3):0),$==1&&(w||M)&&(z=u==1&&!y||u==3&&!D?Ie(La.size/2):0),z}let Ti=n.padding=(e.padding||[Lo,Lo,Lo,Lo]).map(i=>oe(ae(i,Lo))),cn=n._padding=Ti.map((i,u)=>i(n,u,Cn,0)),Je,We=null,Ue=null,rr=r==1?S[0].idxs:null,Nt=null,Ao=!1;function Ci(i,u){if(t=i??[],n.data=n._data=t,r==2){Je=0;for(let m=1;m<S.length;m++)Je+=t[m][0].length}else{t.length==0&&(n.data=n._data=t=[[]]),Nt=t[0],Je=Nt.length;let m=t;if(C==2){m=t.slice();let _=m[0]=Array(Je);for(let w=0;w<Je;w++)_[w]=w}n._data=t=m}if(to(!0),Ke("setData"),C==2&&(Yn=!0),u!==!1){let m=O;m.auto(n,Ao)?ts():pn(L,m.min,m.max),Sn=Sn||K.left>=0,Rt=!0,no()}}n.setData=Ci;function ts(){Ao=!0;let i,u;r==1&&(Je>0?(We=rr[0]=0,Ue=rr[1]=Je-1,i=t[0][We],u=t[0][Ue],C==2?(i=We,u=Ue):i==u&&(C==3?[i,u]=Gr(i,i,O.log,!1):C==4?[i,u]=pi(i,i,O.log,!1):O.time?u=i+Ie(86400/E):[i,u]=Wr(i,u,fi,!0))):(We=rr[0]=i=null,Ue=rr[1]=u=null)),pn(L,i,u)}let sr,eo,ns,os,rs,ss,is,ls,as,mt;function Ri(i,u,m,_,w,y){i??=oa,m??=di,_??="butt",w??=oa,y??="round",i!=sr&&(h.strokeStyle=sr=i),w!=eo&&(h.fillStyle=eo=w),u!=ns&&(h.lineWidth=ns=u),y!=rs&&(h.lineJoin=rs=y),_!=ss&&(h.lineCap=ss=_),m!=os&&h.setLineDash(os=m)}function Mi(i,u,m,_){u!=eo&&(h.fillStyle=eo=u),i!=is&&(h.font=is=i),m!=ls&&(h.textAlign=ls=m),_!=as&&(h.textBaseline=as=_)}function cs(i,u,m,_,w=0){if(_.length>0&&i.auto(n,Ao)&&(u==null||u.min==null)){let y=ae(We,0),M=ae(Ue,_.length-1),D=m.min==null?Ap(_,y,M,w,i.distr==3):[m.min,m.max];i.min=Ut(i.min,m.min=D[0]),i.max=pt(i.max,m.max=D[1])}}let Pi={min:null,max:null};function Zc(){for(let _ in k){let w=k[_];N[_]==null&&(w.min==null||N[L]!=null&&w.auto(n,Ao))&&(N[_]=Pi)}for(let _ in k){let w=k[_];N[_]==null&&w.from!=null&&N[w.from]!=null&&(N[_]=Pi)}N[L]!=null&&to(!0);let i={};for(let _ in N){let w=N[_];if(w!=null){let y=i[_]=So(k[_],Vp);if(w.min!=null)$e(y,w);else if(_!=L||r==2)if(Je==0&&y.from==null){let M=y.range(n,null,null,_);y.min=M[0],y.max=M[1]}else y.min=we,y.max=-we}}if(Je>0){S.forEach((_,w)=>{if(r==1){let y=_.scale,M=N[y];if(M==null)return;let D=i[y];if(w==0){let $=D.range(n,D.min,D.max,y);D.min=$[0],D.max=$[1],We=Wt(D.min,t[0]),Ue=Wt(D.max,t[0]),Ue-We>1&&(t[0][We]<D.min&&We++,t[0][Ue]>D.max&&Ue--),_.min=Nt[We],_.max=Nt[Ue]}else _.show&&_.auto&&cs(D,M,_,t[w],_.sorted);_.idxs[0]=We,_.idxs[1]=Ue}else if(w>0&&_.show&&_.auto){let[y,M]=_.facets,D=y.scale,$=M.scale,[z,F]=t[w],V=i[D],Q=i[$];V!=null&&cs(V,N[D],y,z,y.sorted),Q!=null&&cs(Q,N[$],M,F,M.sorted),_.min=M.min,_.max=M.max}});for(let _ in i){let w=i[_],y=N[_];if(w.from==null&&(y==null||y.min==null)){let M=w.range(n,w.min==we?null:w.min,w.max==-we?null:w.max,_);w.min=M[0],w.max=M[1]}}}for(let _ in i){let w=i[_];if(w.from!=null){let y=i[w.from];if(y.min==null)w.min=w.max=null;else{let M=w.range(n,y.min,y.max,_);w.min=M[0],w.max=M[1]}}}let u={},m=!1;for(let _ in i){let w=i[_],y=k[_];if(y.min!=w.min||y.max!=w.max){y.min=w.min,y.max=w.max;let M=y.distr;y._min=M==3?sn(y.min):M==4?js(y.min,y.asinh):M==100?y.fwd(y.min):y.min,y._max=M==3?sn(y.max):M==4?js(y.max,y.asinh):M==100?y.fwd(y.max):y.max,u[_]=m=!0}}if(m){S.forEach((_,w)=>{r==2?w>0&&u.y&&(_._paths=null):u[_.scale]&&(_._paths=null)});for(let _ in u)Yn=!0,Ke("setScale",_);rt&&K.left>=0&&(Sn=Rt=!0)}for(let _ in N)N[_]=null}function Jc(i){let u=ni(We-1,0,Je-1),m=ni(Ue+1,0,Je-1);for(;i[u]==null&&u>0;)u--;for(;i[m]==null&&m<Je-1;)m++;return[u,m]}function Qc(){if(Je>0){let i=S.some(u=>u._focus)&&mt!=Kt.alpha;i&&(h.globalAlpha=mt=Kt.alpha),S.forEach((u,m)=>{if(m>0&&u.show&&(Ei(m,!1),Ei(m,!0),u._paths==null)){let _=mt;mt!=u.alpha&&(h.globalAlpha=mt=u.alpha);let w=r==2?[0,t[m][0].length-1]:Jc(t[m]);u._paths=u.paths(n,m,w[0],w[1]),mt!=_&&(h.globalAlpha=mt=_)}}),S.forEach((u,m)=>{if(m>0&&u.show){let _=mt;mt!=u.alpha&&(h.globalAlpha=mt=u.alpha),u._paths!=null&&Li(m,!1);{let w=u._paths!=null?u._paths.gaps:null,y=u.points.show(n,m,We,Ue,w),M=u.points.filter(n,m,y,w);(y||M)&&(u.points._paths=u.points.paths(n,m,We,Ue,M),Li(m,!0))}mt!=_&&(h.globalAlpha=mt=_),Ke("drawSeries",m)}}),i&&(h.globalAlpha=mt=1)}}function Ei(i,u){let m=u?S[i].points:S[i];m._stroke=m.stroke(n,i),m._fill=m.fill(n,i)}function Li(i,u){let m=u?S[i].points:S[i],{stroke:_,fill:w,clip:y,flags:M,_stroke:D=m._stroke,_fill:$=m._fill,_width:z=m.width}=m._paths;z=ve(z*me,3);let F=null,V=z%2/2;u&&$==null&&($=z>0?"#fff":D);let Q=m.pxAlign==1&&V>0;if(Q&&h.translate(V,V),!u){let ue=_t-z/2,le=Ct-z/2,te=ft+z,J=$t+z;F=new Path2D,F.rect(ue,le,te,J)}u?us(D,z,m.dash,m.cap,$,_,w,M,y):Xc(i,D,z,m.dash,m.cap,$,_,w,M,F,y),Q&&h.translate(-V,-V)}function Xc(i,u,m,_,w,y,M,D,$,z,F){let V=!1;$!=0&&R.forEach((Q,ue)=>{if(Q.series[0]==i){let le=S[Q.series[1]],te=t[Q.series[1]],J=(le._paths||Xo).band;bn(J)&&(J=Q.dir==1?J[0]:J[1]);let q,Se=null;le.show&&J&&Op(te,We,Ue)?(Se=Q.fill(n,ue)||y,q=le._paths.clip):J=null,us(u,m,_,w,Se,M,D,$,z,F,q,J),V=!0}}),V||us(u,m,_,w,y,M,D,$,z,F)}let Ai=To|si;function us(i,u,m,_,w,y,M,D,$,z,F,V){Ri(i,u,m,_,w),($||z||V)&&(h.save(),$&&h.clip($),z&&h.clip(z)),V?(D&Ai)==Ai?(h.clip(V),F&&h.clip(F),lr(w,M),ir(i,y,u)):D&si?(lr(w,M),h.clip(V),ir(i,y,u)):D&To&&(h.save(),h.clip(V),F&&h.clip(F),lr(w,M),h.restore(),ir(i,y,u)):(lr(w,M),ir(i,y,u)),($||z||V)&&h.restore()}function ir(i,u,m){m>0&&(u instanceof Map?u.forEach((_,w)=>{h.strokeStyle=sr=w,h.stroke(_)}):u!=null&&i&&h.stroke(u))}function lr(i,u){u instanceof Map?u.forEach((m,_)=>{h.fillStyle=eo=_,h.fill(m)}):u!=null&&i&&h.fill(u)}function eu(i,u,m,_){let w=P[i],y;if(_<=0)y=[0,0];else{let M=w._space=w.space(n,i,u,m,_),D=w._incrs=w.incrs(n,i,u,m,_,M);y=nm(u,m,D,_,M)}return w._found=y}function ps(i,u,m,_,w,y,M,D,$,z){let F=M%2/2;x==1&&h.translate(F,F),Ri(D,M,$,z,D),h.beginPath();let V,Q,ue,le,te=w+(_==0||_==3?-y:y);m==0?(Q=w,le=te):(V=w,ue=te);for(let J=0;J<i.length;J++)u[J]!=null&&(m==0?V=ue=i[J]:Q=le=i[J],h.moveTo(V,Q),h.lineTo(ue,le));h.stroke(),x==1&&h.translate(-F,-F)}function tu(i){let u=!0;return P.forEach((m,_)=>{if(!m.show)return;let w=k[m.scale];if(w.min==null){m._show&&(u=!1,m._show=!1,to(!1));return}else m._show||(u=!1,m._show=!0,to(!1));let y=m.side,M=y%2,{min:D,max:$}=w,[z,F]=eu(_,D,$,M==0?X:I);if(F==0)return;let V=w.distr==2,Q=m._splits=m.splits(n,_,D,$,z,F,V),ue=w.distr==2?Q.map(q=>Nt[q]):Q,le=w.distr==2?Nt[Q[1]]-Nt[Q[0]]:z,te=m._values=m.values(n,m.filter(n,ue,_,F,le),_,F,le);m._rotate=y==2?m.rotate(n,te,_,F):0;let J=m._size;m._size=Dt(m.size(n,te,_,i)),J!=null&&m._size!=J&&(u=!1)}),u}function nu(i){let u=!0;return Ti.forEach((m,_)=>{let w=m(n,_,Cn,i);w!=cn[_]&&(u=!1),cn[_]=w}),u}function ou(){for(let i=0;i<P.length;i++){let u=P[i];if(!u.show||!u._show)continue;let m=u.side,_=m%2,w,y,M=u.stroke(n,i),D=m==0||m==3?-1:1,[$,z]=u._found;if(u.label!=null){let lt=u.labelGap*D,vt=Ie((u._lpos+lt)*me);Mi(u.labelFont[0],M,"center",m==2?"top":na),h.save(),_==1?(w=y=0,h.translate(vt,Ie(Ct+$t/2)),h.rotate((m==3?-Ir:Ir)/2)):(w=Ie(_t+ft/2),y=vt);let Pn=Ga(u.label)?u.label(n,i,$,z):u.label;h.fillText(Pn,w,y),h.restore()}if(z==0)continue;let F=k[u.scale],V=_==0?ft:$t,Q=_==0?_t:Ct,ue=u._splits,le=F.distr==2?ue.map(lt=>Nt[lt]):ue,te=F.distr==2?Nt[ue[1]]-Nt[ue[0]]:$,J=u.ticks,q=u.border,Se=J.show?J.size:0,Le=Ie(Se*me),qe=Ie((u.alignTo==2?u._size-Se-u.gap:u.gap)*me),ge=u._rotate*-Ir/180,Ae=T(u._pos*me),bt=(Le+qe)*D,it=Ae+bt;y=_==0?it:0,w=_==1?it:0;let Pt=u.font[0],Ht=u.align==1?wo:u.align==2?Gs:ge>0?wo:ge<0?Gs:_==0?"center":m==3?Gs:wo,Yt=ge||_==1?"middle":m==2?"top":na;Mi(Pt,M,Ht,Yt);let wt=u.font[1]*u.lineGap,Et=ue.map(lt=>T(a(lt,F,V,Q))),zt=u._values;for(let lt=0;lt<zt.length;lt++){let vt=zt[lt];if(vt!=null){_==0?w=Et[lt]:y=Et[lt],vt=""+vt;let Pn=vt.indexOf(`
`)==-1?[vt]:vt.split(/\n/gm);for(let at=0;at<Pn.length;at++){let Ji=Pn[at];ge?(h.save(),h.translate(w,y+at*wt),h.rotate(ge),h.fillText(Ji,0,0),h.restore()):h.fillText(Ji,w,y+at*wt)}}}J.show&&ps(Et,J.filter(n,le,i,z,te),_,m,Ae,Le,ve(J.width*me,3),J.stroke(n,i),J.dash,J.cap);let Zt=u.grid;Zt.show&&ps(Et,Zt.filter(n,le,i,z,te),_,_==0?2:1,_==0?Ct:_t,_==0?$t:ft,ve(Zt.width*me,3),Zt.stroke(n,i),Zt.dash,Zt.cap),q.show&&ps([Ae],[1],_==0?1:0,_==0?1:2,_==1?Ct:_t,_==1?$t:ft,ve(q.width*me,3),q.stroke(n,i),q.dash,q.cap)}Ke("drawAxes")}function to(i){S.forEach((u,m)=>{m>0&&(u._paths=null,i&&(r==1?(u.min=null,u.max=null):u.facets.forEach(_=>{_.min=null,_.max=null})))})}let ar=!1,fs=!1,Do=[];function ru(){fs=!1;for(let i=0;i<Do.length;i++)Ke(...Do[i]);Do.length=0}function no(){ar||(jp(Di),ar=!0)}function su(i,u=!1){ar=!0,fs=u,i(n),Di(),u&&Do.length>0&&queueMicrotask(ru)}n.batch=su;function Di(){if(Xr&&(Zc(),Xr=!1),Yn&&(Uc(),Yn=!1),nr){if(Ce(d,wo,xe),Ce(d,"top",ze),Ce(d,Yo,X),Ce(d,Zo,I),Ce(v,wo,xe),Ce(v,"top",ze),Ce(v,Yo,X),Ce(v,Zo,I),Ce(b,Yo,en),Ce(b,Zo,xn),g.width=Ie(en*me),g.height=Ie(xn*me),P.forEach(({_el:i,_show:u,_size:m,_pos:_,side:w})=>{if(i!=null)if(u){let y=w===3||w===0?m:0,M=w%2==1;Ce(i,M?"left":"top",_-y),Ce(i,M?"width":"height",m),Ce(i,M?"top":"left",M?ze:xe),Ce(i,M?"height":"width",M?I:X),ei(i,Fn)}else yt(i,Fn)}),sr=eo=ns=rs=ss=is=ls=as=os=null,mt=1,No(!0),xe!=jn||ze!=yn||X!=Gt||I!=kn){to(!1);let i=X/Gt,u=I/kn;if(rt&&!Sn&&K.left>=0){K.left*=i,K.top*=u,oo&&Qt(oo,Ie(K.left),0,X,I),ro&&Qt(ro,0,Ie(K.top),X,I);for(let m=0;m<Mt.length;m++){let _=Mt[m];_!=null&&(Qn[m]*=i,Xn[m]*=u,Qt(_,Dt(Qn[m]),Dt(Xn[m]),X,I))}}if(ke.show&&!or&&ke.left>=0&&ke.width>0){ke.left*=i,ke.width*=i,ke.top*=u,ke.height*=u;for(let m in bs)Ce(lo,m,ke[m])}jn=xe,yn=ze,Gt=X,kn=I}Ke("setSize"),nr=!1}en>0&&xn>0&&(h.clearRect(0,0,g.width,g.height),Ke("drawClear"),B.forEach(i=>i()),Ke("draw")),ke.show&&or&&(cr(ke),or=!1),rt&&Sn&&(Mn(null,!0,!1),Sn=!1),ee.show&&ee.live&&Rt&&(gs(),Rt=!1),p||(p=!0,n.status=1,Ke("ready")),Ao=!1,ar=!1}n.redraw=(i,u)=>{Yn=u||!1,i!==!1?pn(L,O.min,O.max):no()};function ms(i,u){let m=k[i];if(m.from==null){if(Je==0){let _=m.range(n,u.min,u.max,i);u.min=_[0],u.max=_[1]}if(u.min>u.max){let _=u.min;u.min=u.max,u.max=_}if(Je>1&&u.min!=null&&u.max!=null&&u.max-u.min<1e-16)return;i==L&&m.distr==2&&Je>0&&(u.min=Wt(u.min,t[0]),u.max=Wt(u.max,t[0]),u.min==u.max&&u.max++),N[i]=u,Xr=!0,no()}}n.setScale=ms;let ds,hs,oo,ro,Oi,$i,so,io,Ni,Hi,ye,Me,un=!1,Qe=K.drag,Be=Qe.x,Ge=Qe.y;rt&&(K.x&&(ds=At(bp,v)),K.y&&(hs=At(wp,v)),O.ori==0?(oo=ds,ro=hs):(oo=hs,ro=ds),ye=K.left,Me=K.top);let ke=n.select=$e({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),lo=ke.show?At(_p,ke.over?v:d):null;function cr(i,u){if(ke.show){for(let m in i)ke[m]=i[m],m in bs&&Ce(lo,m,i[m]);u!==!1&&Ke("setSelect")}}n.setSelect=cr;function iu(i){if(S[i].show)He&&ei(Pe[i],Fn);else if(He&&yt(Pe[i],Fn),rt){let m=Jn?Mt[0]:Mt[i];m!=null&&Qt(m,-10,-10,X,I)}}function pn(i,u,m){ms(i,{min:u,max:m})}function qt(i,u,m,_){u.focus!=null&&pu(i),u.show!=null&&S.forEach((w,y)=>{y>0&&(i==y||i==null)&&(w.show=u.show,iu(y),r==2?(pn(w.facets[0].scale,null,null),pn(w.facets[1].scale,null,null)):pn(w.scale,null,null),no())}),m!==!1&&Ke("setSeries",i,u),_&&Ho("setSeries",n,i,u)}n.setSeries=qt;function lu(i,u){$e(R[i],u)}function au(i,u){i.fill=oe(i.fill||null),i.dir=ae(i.dir,-1),u=u??R.length,R.splice(u,0,i)}function cu(i){i==null?R.length=0:R.splice(i,1)}n.addBand=au,n.setBand=lu,n.delBand=cu;function uu(i,u){S[i].alpha=u,rt&&Mt[i]!=null&&(Mt[i].style.opacity=u),He&&Pe[i]&&(Pe[i].style.opacity=u)}let tn,fn,Rn,ao={focus:!0};function pu(i){if(i!=Rn){let u=i==null,m=Kt.alpha!=1;S.forEach((_,w)=>{if(r==1||w>0){let y=u||w==0||w==i;_._focus=u?null:y,m&&uu(w,y?1:Kt.alpha)}}),Rn=i,m&&no()}}He&&Zn&&st(ia,de,i=>{K._lock||(Tn(i),Rn!=null&&qt(null,ao,!0,Oe.setSeries))});function jt(i,u,m){let _=k[u];m&&(i=i/me-(_.ori==1?ze:xe));let w=X;_.ori==1&&(w=I,i=w-i),_.dir==-1&&(i=w-i);let y=_._min,M=_._max,D=i/w,$=y+(M-y)*D,z=_.distr;return z==3?yo(10,$):z==4?Np($,_.asinh):z==100?_.bwd($):$}function fu(i,u){let m=jt(i,L,u);return Wt(m,t[0],We,Ue)}n.valToIdx=i=>Wt(i,t[0]),n.posToIdx=fu,n.posToVal=jt,n.valToPos=(i,u,m)=>k[u].ori==0?s(i,k[u],m?ft:X,m?_t:0):l(i,k[u],m?$t:I,m?Ct:0),n.setCursor=(i,u,m)=>{ye=i.left,Me=i.top,Mn(null,u,m)};function zi(i,u){Ce(lo,wo,ke.left=i),Ce(lo,Yo,ke.width=u)}function Fi(i,u){Ce(lo,"top",ke.top=i),Ce(lo,Zo,ke.height=u)}let Oo=O.ori==0?zi:Fi,$o=O.ori==1?zi:Fi;function mu(){if(He&&ee.live)for(let i=r==2?1:0;i<S.length;i++){if(i==0&&Tt)continue;let u=ee.values[i],m=0;for(let _ in u)Bt[i][m++].firstChild.nodeValue=u[_]}}function gs(i,u){if(i!=null&&(i.idxs?i.idxs.forEach((m,_)=>{ie[_]=m}):Ip(i.idx)||ie.fill(i.idx),ee.idx=ie[0]),He&&ee.live){for(let m=0;m<S.length;m++)(m>0||r==1&&!Tt)&&du(m,ie[m]);mu()}Rt=!1,u!==!1&&Ke("setLegend")}n.setLegend=gs;function du(i,u){let m=S[i],_=i==0&&C==2?Nt:t[i],w;Tt?w=m.values(n,i,u)??an:(w=m.value(n,u==null?null:_[u],i,u),w=w==null?an:{_:w}),ee.values[i]=w}function Mn(i,u,m){Ni=ye,Hi=Me,[ye,Me]=K.move(n,ye,Me),K.left=ye,K.top=Me,rt&&(oo&&Qt(oo,Ie(ye),0,X,I),ro&&Qt(ro,0,Ie(Me),X,I));let _,w=We>Ue;tn=we,fn=null;let y=O.ori==0?X:I,M=O.ori==1?X:I;if(ye<0||Je==0||w){_=K.idx=null;for(let D=0;D<S.length;D++){let $=Mt[D];$!=null&&Qt($,-10,-10,X,I)}Zn&&qt(null,ao,!0,i==null&&Oe.setSeries),ee.live&&(ie.fill(_),Rt=!0)}else{let D,$,z;r==1&&(D=O.ori==0?ye:Me,$=jt(D,L),_=K.idx=Wt($,t[0],We,Ue),z=A(t[0][_],O,y,0));let F=-10,V=-10,Q=0,ue=0,le=!0,te="",J="";for(let q=r==2?1:0;q<S.length;q++){let Se=S[q],Le=ie[q],qe=Le==null?null:r==1?t[q][Le]:t[q][1][Le],ge=K.dataIdx(n,q,_,$),Ae=ge==null?null:r==1?t[q][ge]:t[q][1][ge];if(Rt=Rt||Ae!=qe||ge!=Le,ie[q]=ge,q>0&&Se.show){let bt=ge==null?-10:ge==_?z:A(r==1?t[0][ge]:t[q][0][ge],O,y,0),it=Ae==null?-10:H(Ae,r==1?k[Se.scale]:k[Se.facets[1].scale],M,0);if(Zn&&Ae!=null){let Pt=O.ori==1?ye:Me,Ht=Ve(Kt.dist(n,q,ge,it,Pt));if(Ht<tn){let Yt=Kt.bias;if(Yt!=0){let wt=jt(Pt,Se.scale),Et=Ae>=0?1:-1,zt=wt>=0?1:-1;zt==Et&&(zt==1?Yt==1?Ae>=wt:Ae<=wt:Yt==1?Ae<=wt:Ae>=wt)&&(tn=Ht,fn=q)}else tn=Ht,fn=q}}if(Rt||Jn){let Pt,Ht;O.ori==0?(Pt=bt,Ht=it):(Pt=it,Ht=bt);let Yt,wt,Et,zt,Zt,lt,vt=!0,Pn=nt.bbox;if(Pn!=null){vt=!1;let at=Pn(n,q);Et=at.left,zt=at.top,Yt=at.width,wt=at.height}else Et=Pt,zt=Ht,Yt=wt=nt.size(n,q);if(lt=nt.fill(n,q),Zt=nt.stroke(n,q),Jn)q==fn&&tn<=Kt.prox&&(F=Et,V=zt,Q=Yt,ue=wt,le=vt,te=lt,J=Zt);else{let at=Mt[q];at!=null&&(Qn[q]=Et,Xn[q]=zt,ma(at,Yt,wt,vt),pa(at,lt,Zt),Qt(at,Dt(Et),Dt(zt),X,I))}}}}if(Jn){let q=Kt.prox,Se=Rn==null?tn<=q:tn>q||fn!=Rn;if(Rt||Se){let Le=Mt[0];Le!=null&&(Qn[0]=F,Xn[0]=V,ma(Le,Q,ue,le),pa(Le,te,J),Qt(Le,Dt(F),Dt(V),X,I))}}}if(ke.show&&un)if(i!=null){let[D,$]=Oe.scales,[z,F]=Oe.match,[V,Q]=i.cursor.sync.scales,ue=i.cursor.drag;if(Be=ue._x,Ge=ue._y,Be||Ge){let{left:le,top:te,width:J,height:q}=i.select,Se=i.scales[V].ori,Le=i.posToVal,qe,ge,Ae,bt,it,Pt=D!=null&&z(D,V),Ht=$!=null&&F($,Q);Pt&&Be?(Se==0?(qe=le,ge=J):(qe=te,ge=q),Ae=k[D],bt=A(Le(qe,V),Ae,y,0),it=A(Le(qe+ge,V),Ae,y,0),Oo(Ut(bt,it),Ve(it-bt))):Oo(0,y),Ht&&Ge?(Se==1?(qe=le,ge=J):(qe=te,ge=q),Ae=k[$],bt=H(Le(qe,Q),Ae,M,0),it=H(Le(qe+ge,Q),Ae,M,0),$o(Ut(bt,it),Ve(it-bt))):$o(0,M)}else ws()}else{let D=Ve(Ni-Oi),$=Ve(Hi-$i);if(O.ori==1){let Q=D;D=$,$=Q}Be=Qe.x&&D>=Qe.dist,Ge=Qe.y&&$>=Qe.dist;let z=Qe.uni;z!=null?Be&&Ge&&(Be=D>=z,Ge=$>=z,!Be&&!Ge&&($>D?Ge=!0:Be=!0)):Qe.x&&Qe.y&&(Be||Ge)&&(Be=Ge=!0);let F,V;Be&&(O.ori==0?(F=so,V=ye):(F=io,V=Me),Oo(Ut(F,V),Ve(V-F)),Ge||$o(0,M)),Ge&&(O.ori==1?(F=so,V=ye):(F=io,V=Me),$o(Ut(F,V),Ve(V-F)),Be||Oo(0,y)),!Be&&!Ge&&(Oo(0,0),$o(0,0))}if(Qe._x=Be,Qe._y=Ge,i==null){if(m){if(Zi!=null){let[D,$]=Oe.scales;Oe.values[0]=D!=null?jt(O.ori==0?ye:Me,D):null,Oe.values[1]=$!=null?jt(O.ori==1?ye:Me,$):null}Ho(Ks,n,ye,Me,X,I,_)}if(Zn){let D=m&&Oe.setSeries,$=Kt.prox;Rn==null?tn<=$&&qt(fn,ao,!0,D):tn>$?qt(null,ao,!0,D):fn!=Rn&&qt(fn,ao,!0,D)}}Rt&&(ee.idx=_,gs()),u!==!1&&Ke("setCursor")}let mn=null;Object.defineProperty(n,"rect",{get(){return mn==null&&No(!1),mn}});function No(i=!1){i?mn=null:(mn=v.getBoundingClientRect(),Ke("syncRect",mn))}function Ii(i,u,m,_,w,y,M){K._lock||un&&i!=null&&i.movementX==0&&i.movementY==0||(_s(i,u,m,_,w,y,M,!1,i!=null),i!=null?Mn(null,!0,!0):Mn(u,!0,!1))}function _s(i,u,m,_,w,y,M,D,$){if(mn==null&&No(!1),Tn(i),i!=null)m=i.clientX-mn.left,_=i.clientY-mn.top;else{if(m<0||_<0){ye=-10,Me=-10;return}let[z,F]=Oe.scales,V=u.cursor.sync,[Q,ue]=V.values,[le,te]=V.scales,[J,q]=Oe.match,Se=u.axes[0].side%2==1,Le=O.ori==0?X:I,qe=O.ori==1?X:I,ge=Se?y:w,Ae=Se?w:y,bt=Se?_:m,it=Se?m:_;if(le!=null?m=J(z,le)?a(Q,k[z],Le,0):-10:m=Le*(bt/ge),te!=null?_=q(F,te)?a(ue,k[F],qe,0):-10:_=qe*(it/Ae),O.ori==1){let Pt=m;m=_,_=Pt}}$&&(u==null||u.cursor.event.type==Ks)&&((m<=1||m>=X-1)&&(m=Hn(m,X)),(_<=1||_>=I-1)&&(_=Hn(_,I))),D?(Oi=m,$i=_,[so,io]=K.move(n,m,_)):(ye=m,Me=_)}let bs={width:0,height:0,left:0,top:0};function ws(){cr(bs,!1)}let Vi,Wi,Ui,Bi;function Gi(i,u,m,_,w,y,M){un=!0,Be=Ge=Qe._x=Qe._y=!1,_s(i,u,m,_,w,y,M,!0,!1),i!=null&&(st(qs,Qs,Ki,!1),Ho(ra,n,so,io,X,I,null));let{left:D,top:$,width:z,height:F}=ke;Vi=D,Wi=$,Ui=z,Bi=F}function Ki(i,u,m,_,w,y,M){un=Qe._x=Qe._y=!1,_s(i,u,m,_,w,y,M,!1,!0);let{left:D,top:$,width:z,height:F}=ke,V=z>0||F>0,Q=Vi!=D||Wi!=$||Ui!=z||Bi!=F;if(V&&Q&&cr(ke),Qe.setScale&&V&&Q){let ue=D,le=z,te=$,J=F;if(O.ori==1&&(ue=$,le=F,te=D,J=z),Be&&pn(L,jt(ue,L),jt(ue+le,L)),Ge)for(let q in k){let Se=k[q];q!=L&&Se.from==null&&Se.min!=we&&pn(q,jt(te+J,q),jt(te,q))}ws()}else K.lock&&(K._lock=!K._lock,Mn(u,!0,i!=null));i!=null&&(qn(qs,Qs),Ho(qs,n,ye,Me,X,I,null))}function hu(i,u,m,_,w,y,M){if(K._lock)return;Tn(i);let D=un;if(un){let $=!0,z=!0,F=10,V,Q;O.ori==0?(V=Be,Q=Ge):(V=Ge,Q=Be),V&&Q&&($=ye<=F||ye>=X-F,z=Me<=F||Me>=I-F),V&&$&&(ye=ye<so?0:X),Q&&z&&(Me=Me<io?0:I),Mn(null,!0,!0),un=!1}ye=-10,Me=-10,ie.fill(null),Mn(null,!0,!0),D&&(un=D)}function qi(i,u,m,_,w,y,M){K._lock||(Tn(i),ts(),ws(),i!=null&&Ho(la,n,ye,Me,X,I,null))}function ji(){P.forEach(om),es(n.width,n.height,!0)}In(Vr,xo,ji);let co={};co.mousedown=Gi,co.mousemove=Ii,co.mouseup=Ki,co.dblclick=qi,co.setSeries=(i,u,m,_)=>{let w=Oe.match[2];m=w(n,u,m),m!=-1&&qt(m,_,!0,!1)},rt&&(st(ra,v,Gi),st(Ks,v,Ii),st(sa,v,i=>{Tn(i),No(!1)}),st(ia,v,hu),st(la,v,qi),ii.add(n),n.syncRect=No);let ur=n.hooks=e.hooks||{};function Ke(i,u,m){fs?Do.push([i,u,m]):i in ur&&ur[i].forEach(_=>{_.call(null,n,u,m)})}(e.plugins||[]).forEach(i=>{for(let u in i.hooks)ur[u]=(ur[u]||[]).concat(i.hooks[u])});let Yi=(i,u,m)=>m,Oe=$e({key:null,setSeries:!1,filters:{pub:ba,sub:ba},scales:[L,S[1]?S[1].scale:null],match:[wa,wa,Yi],values:[null,null]},K.sync);Oe.match.length==2&&Oe.match.push(Yi),K.sync=Oe;let Zi=Oe.key,vs=hc(Zi);function Ho(i,u,m,_,w,y,M){Oe.filters.pub(i,u,m,_,w,y,M)&&vs.pub(i,u,m,_,w,y,M)}vs.sub(n);function gu(i,u,m,_,w,y,M){Oe.filters.sub(i,u,m,_,w,y,M)&&co[i](null,u,m,_,w,y,M)}n.pub=gu;function _u(){vs.unsub(n),ii.delete(n),vn.clear(),ti(Vr,xo,ji),f.remove(),de?.remove(),Ke("destroy")}n.destroy=_u;function xs(){Ke("init",e,t),Ci(t||e.data,!1),N[L]?ms(L,N[L]):ts(),or=ke.show&&(ke.width>0||ke.height>0),Sn=Rt=!0,es(e.width,e.height)}return S.forEach(Si),P.forEach(Yc),o?o instanceof HTMLElement?(o.appendChild(f),xs()):o(n,xs):xs(),n}tt.assign=$e;tt.fmtNum=mi;tt.rangeNum=Wr;tt.rangeLog=Gr;tt.rangeAsinh=pi;tt.orient=Wn;tt.pxRatio=me;tt.join=qp;tt.fmtDate=hi,tt.tzDate=rf;tt.sync=hc;{tt.addGap=Vf,tt.clipGaps=jr;let e=tt.paths={points:xc};e.linear=kc,e.stepped=Bf,e.bars=Gf,e.spline=qf}var Rc=270,Mc="Roboto, system-ui, sans-serif",Pc=Array.from({length:22},(e,t)=>[1,2,5].map(o=>+`${o}e${t-6}`)).flat(),rm=[...Pc.filter(e=>e<=20),30,...[1,2,5,10,30,60,120,360,720,1440,7200,43200].map(e=>e*60)];function Ec({total:e,longest:t}){let o=[...e].sort((s,l)=>s-l),n=o[Math.floor((o.length-1)*.95)]??0,r=Math.max(0,...t);return n>0&&r>n*2?n*1.6:r}function sm(e){return e<120||e%60?e<120?On(e):`${U(e,e%1?2:0)} s`:e%3600?`${U(e/60)} min`:`${U(e/3600)} h`}var Qr=class{constructor(t,o,n){this.actions=o;this.edges=[];let r={stroke:()=>ut(this.picture?.dark??!1).text,grid:{stroke:()=>ut(this.picture?.dark??!1).grid,width:1},ticks:{show:!1},font:`12px ${Mc}`},s={width:t.clientWidth,height:Rc,padding:[24,24,0,0],legend:{show:!1},scales:{x:{time:!1},y:{range:()=>[0,(this.picture?.top||.001)*1050]}},series:[{},{paths:()=>null,points:{show:!1}}],axes:[{...r,grid:{show:!1},size:30,space:80,incrs:()=>this.picture?.byTime?rm:Pc.filter(a=>a>=1),values:(a,p)=>p.map(f=>this.picture?.byTime?sm(f):U(f))},{...r,size:64,values:(a,p)=>p.map(f=>On(f/1e3))}],cursor:{y:!1,points:{show:!1},drag:{setScale:!1,dist:4,x:n},bind:{dblclick:()=>null}},hooks:{draw:[()=>this.draw()],setCursor:[()=>o().hover(this.hovered())],setSelect:[()=>this.selected()]}};this.plot=new tt(s,[[],[]],t);let l=0;this.plot.over.addEventListener("mousedown",a=>{l=a.clientX}),this.plot.over.addEventListener("mouseup",a=>{let p=this.hovered();p&&!a.button&&Math.abs(a.clientX-l)<4&&setTimeout(()=>o().open(p.index))}),t.addEventListener("keydown",a=>this.pressed(a)),t.addEventListener("blur",()=>this.plot.setCursor({left:-10,top:-10})),this.resizing=new ResizeObserver(()=>this.plot.setSize({width:t.clientWidth,height:Rc})),this.resizing.observe(t)}show(t){this.picture=t;let{first:o,last:n,since:r,until:s}=t.series;this.edges=o.map((l,a)=>t.byTime?[r[a]??0,s[a]??0]:[l-.5,(n[a]??l)+.5]),this.plot.setData([[this.edges[0]?.[0]??0,this.edges.at(-1)?.[1]??1],[0,t.top]])}destroy(){this.resizing.disconnect(),this.plot.destroy()}nearest(t){let o=this.edges.map(([n,r])=>Math.max(n-t,t-r));return o.indexOf(Math.min(...o))}stepAt(t){let o=this.plot.posToVal(t,"x"),n=this.picture?.series;if(!n||!this.picture?.byTime)return Math.max(0,Math.round(o));let r=this.nearest(o),[[s,l]=[0,1],a=0,p=0]=[this.edges[r],n.first[r],n.last[r]];return Math.min(a+Math.floor(Math.max(0,(o-s)/(l-s||1))*(p-a+1)),p)}edgeOf(t,o){let n=this.picture?.series;if(!n||!this.picture?.byTime)return t+(o?.5:-.5);let r=Math.max(n.last.findIndex(f=>f>=t),0),[[s,l]=[0,1],a=0,p=0]=[this.edges[r],n.first[r],n.last[r]];return s+Math.max(t-a+Number(o),0)/(p-a+1)*(l-s)}selected(){let{left:t,width:o}=this.plot.select;o<=0||(this.actions().zoom({first:this.stepAt(t),last:this.stepAt(t+o)}),this.plot.setSelect({left:0,top:0,width:0,height:0},!1))}hovered(){let{cursor:t,over:o}=this.plot;return!this.edges.length||t.left===void 0||t.left<0?void 0:{index:this.nearest(this.plot.posToVal(t.left,"x")),x:o.offsetLeft+t.left,onLeft:t.left>o.clientWidth/2}}pressed(t){let o=this.picture?.series;if(!o||t.ctrlKey||t.metaKey||t.altKey)return;let n=this.hovered()?.index,r=this.edges.length-1,s=t.shiftKey?20:1,l={ArrowLeft:(n??r+s)-s,ArrowRight:(n??-s)+s,Home:0,End:r}[t.key],[a=0,p=0,f=(a+p)/2]=[o.first[0],o.last[r],o.first[n??-1]],g=h=>({first:Math.max(0,Math.floor(f-h)),last:Math.ceil(f+h)});if(l!==void 0){let[h,b]=this.edges[Math.min(Math.max(l,0),r)]??[0,0];this.plot.setCursor({left:this.plot.valToPos((h+b)/2,"x"),top:10})}else if(t.key==="Enter"&&n!==void 0)this.actions().open(n);else if(t.key==="+"||t.key==="=")this.actions().zoom(g((p-a)/8));else if(t.key==="-")this.actions().zoom(g((p-a+1)*2));else if(t.key==="0")this.actions().zoom();else return;t.preventDefault()}draw(){if(!this.picture)return;let{series:t,palette:o,dark:n}=this.picture,{ctx:r,bbox:s}=this.plot,l=p=>Math.round(this.plot.valToPos(p*1e3,"y",!0)),a=devicePixelRatio;r.save(),this.edges.forEach(([p,f],g)=>{let h=this.x(p),b=this.x(f)-h,d=Math.max(b>8*a?b-a:b,2*a),v=0;for(let{name:T,means:E}of t.phases){let S=Math.max(l(v),s.top);v+=E[g]??0;let P=Math.max(l(v),s.top);r.fillStyle=o.colour(T),r.fillRect(h,P,d,S-P)}let x=t.longest[g]??0;if(r.fillStyle=ut(n).strong,l(x)<s.top){let T=h+d/2;r.beginPath(),r.moveTo(T,s.top-9*a),r.lineTo(T-4*a,s.top-2*a),r.lineTo(T+4*a,s.top-2*a),r.fill()}else x>(t.total[g]??0)&&r.fillRect(h,l(x),d,a)});for(let p of this.picture.marks)this.drawMark(p,n);r.restore()}x(t){return Math.round(this.plot.valToPos(t,"x",!0))}drawMark({kind:t,first:o,last:n},r){let{ctx:s,bbox:l}=this.plot,a=devicePixelRatio,[p,f]=[this.x(this.edgeOf(o,!1)),this.x(this.edgeOf(n,!0))],g=t==="epoch"||t==="resume";if(s.save(),s.strokeStyle=s.fillStyle=ut(r).text,s.lineWidth=a,s.beginPath(),g)s.setLineDash(t==="epoch"?[2*a,3*a]:[]),s.moveTo(p+.5,l.top),s.lineTo(p+.5,l.top+l.height);else if(t==="warmup"||t==="missing"){s.rect(p,l.top,Math.max(f-p,a),l.height),s.clip(),s.beginPath(),s.globalAlpha=.45;for(let h=p-l.height;h<f;h+=7*a)s.moveTo(h,l.top+l.height),s.lineTo(h+l.height,l.top)}s.stroke(),s.restore(),t!=="epoch"&&(s.font=`${10*a}px ${Mc}`,s.textAlign="center",s.textBaseline="middle",s.fillStyle=ut(r).text,s.fillText(qo[t].sign,g?p:t==="validation"?f:(p+f)/2,l.top-17*a))}};var im="The time of each phase, stacked. Arrow keys move, Enter opens a step, plus and minus zoom, 0 shows all.";function Lc({chart:e}){let{place:t,go:o,about:n,dark:r}=re(),s=Ye(Ze),l=po(null),a=po(null),[p,f]=be(),[g,h]=be(!1),{series:b,marks:d}=e,{axis:v="steps",first:x,last:T}=t,E=Math.max(0,...b.longest),S=Ec(b),P=po(null);P.current={zoom:L=>Ee||o(L??gn),open:L=>o({view:"step",step:b.longest_step[L]}),hover:f},hn(()=>{if(!l.current)return;let L=new Qr(l.current,()=>P.current,!Ee);return a.current=L,()=>L.destroy()},[]),hn(()=>{a.current?.show({series:b,marks:d,palette:s,dark:r,byTime:v!=="steps",top:g?E:S})},[b,d,s,r,v,g,E,S]);let k=b.first.some((L,Y)=>L!==b.last[Y]),R=Object.entries(qo).filter(([L])=>d.some(Y=>Y.kind===L));return c(fe,{title:"Phases over steps",about:Ee?"":"drag to zoom, click to open a step",actions:c(_e,{children:[E>S&&c("label",{children:[c("input",{type:"checkbox",checked:g,onChange:()=>h(!g)}),"Fit the spikes (\u25B2)"]}),x!==void 0&&c("button",{type:"button",class:"link",onClick:()=>o(gn),children:"Show all steps"}),c(Jt,{label:"Axis",options:["steps","wall time"],value:v,onChange:L=>o({axis:L})}),!Ee&&c("a",{class:"link",href:Uo("csv",{...n,first:x,last:T}),"aria-label":"Download these steps as CSV",download:!0,children:"CSV"})]}),wide:!0,children:[c("div",{class:"chart",children:[c("div",{ref:l,role:"application",tabIndex:0,"aria-label":im}),p&&c(lm,{chart:e,hover:p})]}),(k||R.length>0)&&c("p",{class:"quiet legend",children:[R.map(([L,{sign:Y,title:B,hint:Z}])=>c(Xe,{hint:Z,children:`${Y} ${B}`},L)),k&&c("span",{children:"A bar is the mean of its steps, and \u2012 is the longest of them."})]})]})}function lm({chart:{series:e,marks:t,clock:o},hover:{index:n,x:r,onLeft:s}}){let[l,a,p,f]=[e.first,e.last,e.total,e.longest].map(d=>d[n]);if(l===void 0||a===void 0||p===void 0||f===void 0)return null;let g=d=>d==null?Ft:`${Lt(d)} ms`,h=t.filter(d=>d.first<=a&&d.last>=l),b=new Set(h.map(({kind:d,epoch:v,...x})=>d==="missing"?`${dt(x.last-x.first+1,"step")} missing`:d==="epoch"?`epoch ${v} begins`:qo[d].title));return c("div",{class:s?"tooltip on-left":"tooltip",style:{left:`${r}px`},role:"tooltip","aria-live":"polite",children:[c("b",{children:l===a?`Step ${U(l)}`:`Mean of steps ${U(l)} to ${U(a)}`}),e.phases.map(({name:d,means:v})=>c("div",{children:[c(ht,{name:d,plain:!0})," ",g(v[n])]},d)),c("div",{children:[c("b",{children:"total"})," ",g(p)]}),f>p&&c("div",{children:[c("span",{children:["longest: step ",U(e.longest_step[n]??l)]})," ",g(f)]}),c("small",{children:[...[...b].slice(0,3),`${o} clock`].join(", ")})]})}function Ac({name:e}){let{place:t,go:o,about:n}=re(),r=ot("chart",{...n,first:t.first,last:t.last}),s=ot("tables",r.asked),{data:l,error:a}=ot("run",n),p=a??r.error??s.error,{summary:f,distribution:g,slowest:h}=s.data??{},b=!!r.data?.series.first.length||t.first!==void 0;return c(_e,{children:[c("p",{class:"title",children:[c(_o,{name:e}),t.rank!==void 0&&c("button",{type:"button",class:"badge","aria-label":"Show all ranks",onClick:()=>o({rank:void 0}),children:["rank ",t.rank," only \u2715"]})]}),p&&c(et,{children:["Cannot load this run: ",p]}),l?.notes.map(d=>c(et,{children:d.message},d.message)),c("div",{class:"cards",children:[l?.summary&&c(Ar,{diagnosis:l.diagnosis}),r.data&&b&&c(Lc,{chart:r.data}),r.data&&!b&&c("p",{class:"quiet wide",children:["This run has no ",t.mode," steps."]}),f&&c(Kl,{summary:f,asked:s.asked??{}}),f&&g&&c(ql,{distribution:g,summary:f}),f&&h&&c(Nr,{steps:h,summary:f}),f?.loader&&c(jl,{loader:f.loader}),l&&s.data&&c(_e,{children:[c(Ql,{run:l}),c(Xl,{run:l}),l.memory&&c(Yl,{memory:l.memory,several:l.rank_count>1}),c(Jl,{run:l}),c(ea,{run:l})]})]})]})}var am="Device: a phase ends when the work that it queued is done. Host: when Python moves on.",cm="How many steps at the start of each run to keep out of its figures. Empty: found from the steps.";function Dc({modes:e,all:t,listed:o}){let{place:n,go:r}=re();return c("aside",{"aria-label":"Runs and options",children:[c(Jt,{label:"Mode",options:mo,enabled:e,value:n.mode,onChange:s=>r({...ho,mode:s})}),!Ee&&t.some(s=>s.has_device_clock)&&c(Jt,{label:"Clock",hint:am,options:["device","host"],value:n.clock??"device",onChange:s=>r({clock:s})}),!Ee&&c("label",{class:"field","data-hint":cm,children:[c("b",{children:"Warm-up steps"}),c("input",{inputMode:"numeric",placeholder:"auto",value:n.warmup??"",onInput:({currentTarget:{value:s}})=>r({warmup:/^\d{1,15}$/.test(s)?Number(s):void 0})})]}),c(Il,{runs:o})]})}var[Un,Bn,Po,um]=[19,130,22,7],pm="The step's ops over time. Plus and minus zoom, the arrow keys move, and 0 shows all.";function fm({spans:e,names:t,lanes:o,phases:n}){let r=[],s=[],l=0;o.forEach((p,f)=>{let g=[];for(let[h,b,d,,v]of e.filter(x=>x[3]===f).sort((x,T)=>x[0]-T[0]||T[1]-x[1])){let x=g.findIndex(E=>E<=h+1e-9),T=x<0?g.length:x;T>=um||(g[T]=h+b,r.push({since:h,until:h+b,row:l+T,name:t[d]??"",phase:n[v]??"other"}))}g.length&&s.push([p.replace(/^python\S* /,""),l]),l+=g.length&&g.length+.5});let a=[Math.min(0,...r.map(p=>p.since)),Math.max(1e-6,...r.map(p=>p.until))];return{boxes:r,labels:s,rows:l,whole:a}}function $c({timeline:e,several:t}){let{dark:o}=re(),n=Ye(Ze),{boxes:r,labels:s,rows:l,whole:a}=fo(()=>fm(e),[e]),[p,f]=be(),[g,h]=be(),[b,d]=be(),[v,x]=p??a,T=Po+l*Un,{canvas:E,width:S,style:P}=bo(T,(C,A)=>{let H=N=>Bn+(N-v)/(x-v)*(A-Bn);C.textAlign="left";for(let N of Dr(v,x,(A-Bn)/110))C.fillStyle=ut(o).grid,C.fillRect(Math.round(H(N)),2,1,T),C.fillStyle=ut(o).text,C.fillText(x-v<Math.abs(N)/100?`${Number((N*1e3).toFixed(6))} ms`:On(N),H(N)+4,9);for(let[N,G]of s)C.fillText(Oc(C,N,Bn-10),0,Po+(G+.5)*Un);for(let{since:N,until:G,row:W,name:Ne,phase:ce}of r){if(G<v||N>x)continue;let ne=H(Math.max(N,v)),ie=H(Math.min(G,x))-ne;C.fillStyle=n.colour(ce),C.fillRect(ne,Po+W*Un,Math.max(ie-(ie>3?1:0),.7),Un-1),C.fillStyle=n.ink(ce),ie>34&&C.fillText(Oc(C,Ne,ie-8),ne+4,Po+(W+.5)*Un)}C.fillStyle="#f57c0040",b!==void 0&&g&&C.fillRect(b,0,g.x-b,T)}),k=C=>v+Math.max(C-Bn,0)/(S-Bn)*(x-v),R=(C,A)=>{let H=Math.min(Math.max(A-C,1e-7),a[1]-a[0]),N=Math.min(Math.max(C,a[0]),a[1]-H);f(H<a[1]-a[0]?[N,N+H]:void 0)},L=(x-v)/4,Y={"+":()=>R(v+L,x-L),"-":()=>R(v-2*L,x+2*L),0:()=>f(void 0),ArrowLeft:()=>R(v-L,x-L),ArrowRight:()=>R(v+L,x+L)},B=(x-v)/(S||1),Z=g&&g.x>=Bn?r.find(C=>g.y>=Po+C.row*Un&&g.y<Po+(C.row+1)*Un&&k(g.x)>=C.since-B&&k(g.x)<=C.until+B):void 0,j=()=>[["offset (s)","seconds","name","lane","phase"],...e.spans.map(([C,A,H,N,G])=>[C,A,e.names[H],e.lanes[N],e.phases[G]])],O=(C,A)=>c("button",{type:"button",class:"link",disabled:!p&&A!=="+",onClick:Y[A],children:C});return c(fe,{title:"Timeline",about:`${t?`rank ${e.rank}; `:""}the longest ops and kernels, so a gap may be Python or short ops; drag to zoom`,actions:c(_e,{children:[O("Zoom in","+"),O("Zoom out","-"),O("Whole step","0")]}),csv:j,wide:!0,children:c("div",{class:"chart",children:[c("canvas",{ref:E,style:P,tabIndex:0,role:"img","aria-label":`${pm} It shows ${se(x-v)}.`,onKeyDown:C=>!C.ctrlKey&&!C.metaKey&&Y[C.key]?.(),onPointerMove:C=>h({x:C.offsetX,y:C.offsetY}),onPointerLeave:()=>h(void 0),onPointerDown:C=>{C.currentTarget.setPointerCapture(C.pointerId),d(C.offsetX)},onPointerUp:({offsetX:C})=>{b!==void 0&&Math.abs(C-b)>4&&R(k(Math.min(b,C)),k(Math.max(b,C))),d(void 0)}}),g&&Z&&b===void 0&&c("div",{class:g.x>S/2?"tooltip wraps on-left":"tooltip wraps",style:{left:`${g.x}px`,top:`${g.y+12}px`},role:"tooltip",children:[c("b",{children:Z.name}),c("small",{children:[se(Z.until-Z.since)," in ",Z.phase,", from ",se(Math.max(Z.since,0))," on. Taken from a trace."]})]})]})})}function Oc(e,t,o){let n=e.measureText(t).width;return n<=o?t:`${t.slice(0,Math.max(Math.floor(t.length*o/n)-2,1))}\u2026`}function Nc(){let{place:e,about:t}=re(),o=ot("tables",t).data,n=e.step??(o?.slowest.find(l=>!l.marks.length)??o?.slowest[0])?.step,{data:r,error:s}=ot("step",n===void 0?void 0:{...t,step:n});return c("div",{class:"cards",children:[s&&c(et,{children:["Cannot show that step: ",s]}),o&&!o.summary&&c("p",{class:"quiet wide",children:["This run has no ",e.mode," steps."]}),r&&c(mm,{detail:r}),r?.stacks.map(l=>c(hm,{stack:l,several:r.ranks>1},l.rank)),r?.timeline&&c($c,{timeline:r.timeline,several:r.ranks>1},r.step),r&&c(dm,{detail:r}),o?.summary&&c(Nr,{steps:o.slowest,summary:o.summary}),r?.timeline&&c(Lr,{step:r.step})]})}function mm({detail:e}){let{go:t,place:o}=re(),[n,...r]=e.phases,s=nn([e.source],e.clock),l=[["Time",n?.seconds!=null&&se(n.seconds),`From this step's boundary to the next. ${s}`],["Of a typical step",n?.typical?`${U((n.seconds??0)/n.typical,(n.seconds??0)>n.typical*10?0:2)}\xD7`:null,"Its time over the median step's."],["Garbage collection",e.collecting>0&&se(e.collecting),"Pauses of 5 ms or more, in any phase. Measured on the host clock."],["Epoch",e.epoch!==null&&U(e.epoch),"The epoch that it is part of."],["Samples",e.samples!==null&&U(e.samples),"In its batch, over all ranks shown."],["Began",e.source!=="traced"&&new Date(e.start*1e3).toLocaleString("sv"),"By the training machine's clock, in your time zone."]],a=r.filter(h=>(h.typical??0)<=(n?.typical??0)),p=(h,b)=>h.map(d=>[d.name,d[b]]),f=(h,b)=>c("button",{type:"button",class:"link",disabled:b===null,onClick:()=>t({step:b??void 0}),children:h}),g={view:"runs",first:Math.max(0,e.step-50),last:e.step+50};return c(fe,{title:`Step ${U(e.step)}`,about:c(_e,{children:[o.rank!==void 0?c("span",{children:["rank ",o.rank]}):e.ranks>1&&c("span",{children:["the mean of ",U(e.ranks)," ranks"]}),c(_n,{names:r.map(h=>h.name)}),c(Bs,{marks:e.marks})]}),actions:!Ee&&c(_e,{children:[f("\u2190 Previous",e.previous),f("Next \u2192",e.next),c("button",{type:"button",class:"link",onClick:()=>t(g),children:"Show in the chart"})]}),wide:!0,children:[c($r,{figures:l}),c(Cr,{bars:[["this step",p(r,"seconds")],["typical phases",p(a,"typical")]],basis:s})]})}function dm({detail:e}){let[t,...o]=e.phases,n=a=>a.seconds===null||a.typical===null?null:a.seconds-a.typical,r=Math.max(0,...o.map(a=>Math.abs(n(a)??0))),s=De("This step (ms)","The phase's time in this step.",a=>a.seconds),l=[Te("Phase",a=>a.name,a=>c(ht,{name:a.name})),{...s,show:a=>a.seconds===null?Ft:s.show(a)},De("Typical (ms)","Its median over the steady steps in which it ran.",a=>a.typical),{...De("Over (ms)","This step less the typical one.",n),show:a=>n(a)===null?"\u2013":kr(n(a)??0)},{title:"Less or more",look:"picture",show:a=>a!==t&&c(Rr,{name:a.name,change:n(a)??0,scale:r})}];return c(Fe,{title:"Against a typical step",columns:l,rows:o,footer:t,basis:nn([e.source],e.clock),look:"roomy"})}function hm({stack:e,several:t}){let o=(s,l)=>c("code",{class:s.package?"quiet":"own",children:l}),n=[Te("Function, outermost first",s=>s.function,s=>o(s,s.function)),Te("File and line",s=>`${s.file}:${s.line}`,s=>o(s,`${s.file}:${s.line}`))],r=c("span",{children:[c($n,{text:e.where}),", in ",e.hits," of ",e.samples," samples taken once the step was overdue"]});return c(Fe,{title:t?`Where rank ${e.rank} stalled`:"Where it stalled",about:r,columns:n,rows:e.frames,wide:!0})}var gm={runs:"Runs",step:"One step",compare:"Compare",ranks:"Ranks",ops:"Ops"};function Hc({runs:e,open:t}){let{place:o,go:n}=re(),r=o.view??"runs",s=l=>{let a=l.currentTarget,p=a.value.replace(/[,\s_]/g,"");l.key!=="Enter"||!/^\d{1,15}$/.test(p)||(a.value="",n({view:"step",step:Number(p)}))};return c("div",{class:"view-bar",children:[c("nav",{"aria-label":"Views",children:$s.map(l=>c("button",{type:"button","aria-current":l===r?"page":void 0,onClick:()=>n({view:l}),children:gm[l]},l))}),t&&r!=="runs"&&r!=="compare"&&c(on,{label:"Run",options:e.map(l=>l.name),value:t.name,onChange:l=>n({...ho,run:l})}),t&&!Ee&&r!=="compare"&&c("input",{class:"go-to",inputMode:"numeric",placeholder:"Go to step\u2026","aria-label":"Go to step",onKeyDown:s})]})}function zc(){let e=Cl(),[t,o]=Ll(),[n,r]=be("train"),s=t.mode??n,l={mode:s,clock:t.clock,warmup:t.warmup},{data:a,error:p}=ot("runs",l),f=[...new Set(a?.runs.flatMap(k=>k.phases))],g=fo(()=>new Wo(f),[JSON.stringify(f)]),h=p&&c(et,{children:["Cannot load the runs: ",p]});if(!a)return c("main",{children:h||c("p",{class:"quiet",children:"Reading the logs\u2026"})});if(!a.runs.length)return c(zl,{list:a,failure:h});let b=mo.filter(k=>a.runs.some(R=>R.modes.includes(k)));b[0]&&b[0]!==n&&r(b[0]);let d=a.runs.filter(k=>Fl(k.name,t.filter??"")),v=Vs(t),x=d.filter(k=>!v.has(k.name)),T=x.find(k=>k.name===t.run)??x.find(k=>k.summary)??x[0],E=T?.name!==(t.run??T?.name),S={...t,mode:s,...E&&{first:void 0,last:void 0,rank:void 0}},P={place:S,go:k=>o({...S,mode:t.mode,run:T?.name,...k}),about:{run:T?.name,...l,rank:S.rank},dark:e};return c(Ze.Provider,{value:g,children:c(Hs.Provider,{value:P,children:[c("div",{class:"page",children:[c(Dc,{modes:b,all:a.runs,listed:d}),c("main",{children:[c("h1",{class:"unseen",children:"Step time"}),c(Hc,{runs:x,open:T}),h,a.problems.map(k=>c(et,{children:k},k)),c(_m,{runs:x,open:T})]})]}),c(Ml,{})]})})}function _m({runs:e,open:t}){let{place:o}=re(),n=`${o.mode}/${t?.name}`;return t&&o.view==="step"?c(Nc,{},n):t&&o.view==="compare"?c(Hl,{runs:e,open:t}):t&&o.view==="ranks"?c(Gl,{run:t},n):t&&o.view==="ops"?c(Lr,{},n):c(_e,{children:[c(Wl,{runs:e,open:t?.name}),t&&c(Ac,{name:t.name},n)]})}var Fc=`/* The greys and the orange are TensorBoard's own. */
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
